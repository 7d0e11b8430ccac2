import { and, eq, isNull, or } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { name_recordings } from '../../../db-schema.ts'
import { NAME_RECORDING } from '../../../domain/files/recording.ts'
import type { Track } from '../../../domain/site/snapshot.ts'
import { isId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { NameRecording } from '../../../payload-types.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { prepareRecording } from './prepare-recording.ts'

const collection = 'name-recordings'

/** Only the MP3 is kept: every browser plays it, and it has lost the tags of the phone. */
export async function storeRecording(
  outer: PayloadRequest,
  { file, scratch }: Upload,
): Promise<{ id: string }> {
  const { mp3, seconds, peaks } = await prepareRecording(file.path, scratch, NAME_RECORDING)
  const data = { user: outer.user?.id, seconds, peaks }
  const { id } = await saveWithFiles(outer, [{ collection, file: mp3 }], (req) =>
    req.payload.create({ collection, data, file: mp3, depth: 0, req }),
  )
  return { id }
}

export async function findRecording(
  req: PayloadRequest,
  id: string | undefined,
): Promise<NameRecording | null> {
  if (!isId(id)) return null
  return req.payload.findByID({ collection, id, depth: 0, disableErrors: true, req })
}

/** Makes a visitor's recording the account's. False if it is gone, or is another account's. */
export async function claimRecording(
  req: PayloadRequest,
  userId: string,
  id: string,
): Promise<boolean> {
  if (!isId(id) || id !== id.toLowerCase()) return false
  const { user } = name_recordings
  const claimed = await database(req)
    .update(name_recordings)
    .set({ user: userId })
    .where(and(eq(name_recordings.id, id), or(isNull(user), eq(user, userId))))
    .returning({ user })
  return claimed.length > 0
}

/** For an order, which must not promise its artist a recording that is not there. */
export async function requireRecording(
  req: PayloadRequest,
  userId: string,
  id: string | undefined,
): Promise<void> {
  if (!id || (await claimRecording(req, userId, id))) return
  const message =
    'The recording of the name is no longer stored. Please remove it or record it again.'
  throw new Refusal(400, message, { field: 'wishes.recordingId' })
}

export function recordingTrack({ seconds, peaks }: Omit<Track, 'url'>, url: string): Track {
  return { url, seconds, peaks }
}

export function sendRecording(
  req: PayloadRequest,
  recording: NameRecording | null,
): Promise<Response> {
  if (!recording?.filename) throw new Refusal(404, 'Recording not found')
  return sendFile(
    req,
    { collection, filename: recording.filename },
    { mimeType: 'audio/mpeg', name: 'name.mp3', disposition: 'inline' },
  )
}
