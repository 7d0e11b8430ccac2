import slugify from '@sindresorhus/slugify'
import type { FieldHook, PayloadRequest, TextField } from 'payload'
import { nobody } from '../../../access/rules.ts'
import { KEY_MAX } from '../../../domain/catalogue/song-options.ts'

const KEY = /^[a-z\d][a-z\d-]*$/
const KEY_RULE = `A key has up to ${KEY_MAX} lower-case letters, digits and hyphens`

/** Empty for a name in a script that has no Latin spelling. It leaves room for a number. */
export function slugOf(name: unknown): string {
  const words = typeof name === 'string' ? name.normalize('NFKC').replace(/['’]/g, '') : ''
  return slugify(words, { decamelize: false })
    .slice(0, KEY_MAX - 10)
    .replace(/-$/, '')
}

interface Options {
  /** The key of a name that gives none. */
  fallback: string
  taken(req: PayloadRequest): Promise<string[]>
}

/** Orders, links and references know a row by its key, so it is made once and outlasts renaming. */
export function keyField({ fallback, taken }: Options): TextField {
  const fromName: FieldHook = async ({ value, data, operation, req }) => {
    const given: unknown = typeof value === 'string' ? value.trim().toLowerCase() : value
    if (given || operation !== 'create') return given
    const [slug, others] = [slugOf(data?.name) || fallback, await taken(req)]
    let key = slug
    for (let number = 2; others.includes(key); number++) key = `${slug}-${number}`
    return key
  }
  return {
    name: 'key',
    type: 'text',
    required: true,
    unique: true,
    access: { update: nobody },
    admin: { hidden: true, disableListColumn: true, disableListFilter: true },
    hooks: { beforeValidate: [fromName] },
    async validate(key: unknown, { id, req }) {
      // The CMS checks its form before the key is made.
      if (key === undefined || key === null) return true
      if (typeof key !== 'string' || !KEY.test(key) || key.length > KEY_MAX) return KEY_RULE
      return Boolean(id) || !(await taken(req)).includes(key) || `The key "${key}" is taken`
    },
  }
}
