import type { Access } from 'payload'
import { admins, nobody, supportDesk } from './rules.ts'

/** Admins get every document; anyone else those whose `path` leads to their own account. */
export function adminsOrOwner(path: string): Access {
  return ({ req }) => admins({ req }) || (req.user ? { [path]: { equals: req.user.id } } : false)
}

/** As `adminsOrOwner`, and support gets every document too. */
export function supportDeskOrOwner(path: string): Access {
  return (args) => supportDesk(args) || adminsOrOwner(path)(args)
}

/** For records that only the server writes. Spread it beside a `read` rule. */
export const serverWritten = { create: nobody, update: nobody, delete: nobody }

/** For a field that only the server writes. */
export const serverWrittenField = { create: nobody, update: nobody }
