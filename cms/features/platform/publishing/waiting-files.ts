import type { Field, File, PayloadRequest, Where } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { editors } from '../../../access/rules.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import { type FileHandler, holdsFile, sendStoredFile } from '../uploads/serve-stored-file.ts'

/**
 * The id of the artist who uploaded a file, until staff publish it with their profile. It is no
 * relationship, because deleting the artist would empty that and so make the file public.
 */
export const waitingForField: Field = {
  name: 'waitingFor',
  type: 'text',
  index: true,
  access: { ...serverWrittenField, read: editors },
  admin: { disabled: true },
}

export const NOT_WAITING: Where = { waitingFor: { exists: false } }

/** Only a file that an artist uploaded can be waiting, so no other costs a query. */
const FROM_ARTIST = 'artist-'

export function fromArtist(file: File): File {
  return { ...file, name: FROM_ARTIST + file.name }
}

/** A published file never waits again. Knowing them keeps the site whole while the database is down. */
const published = new Set<string>()

async function sendIfWaiting(
  ...[req, args]: Parameters<FileHandler>
): Promise<Response | undefined> {
  const { filename } = args.params
  if (!filename.startsWith(FROM_ARTIST) || published.has(filename)) return undefined
  const collection = args.params.collection as 'photos' | 'samples'
  const where = holdsFile(req, { collection, filename })
  const { docs } = await req.payload.find({ collection, where, depth: 0, pagination: false, req })
  const [doc] = docs
  if (doc && !doc.waitingFor) {
    published.add(filename)
    return undefined
  }
  if (!doc || !(editors({ req }) || idOf(req.user?.artist) === doc.waitingFor))
    throw new Refusal(404, 'Not found')
  return sendStoredFile(req, { collection, filename }, { isPublic: false })
}

/**
 * Goes first among a collection's handlers. A waiting file opens only to staff and its artist.
 * Payload's type does not allow for a handler that answers only sometimes, though its code does.
 */
export const guardWaitingFile = sendIfWaiting as FileHandler

/** An artist's upload. `join` runs in the transaction that saves it, and may refuse. */
export interface Waiting {
  artistId: string
  join(req: PayloadRequest, id: string): Promise<void>
}
