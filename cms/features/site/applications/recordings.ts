import { and, eq, inArray, isNull, notInArray, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import { type AudioLimit, convertToMp3 } from '../../../adapters/audio.ts'
import { database } from '../../../adapters/database.ts'
import { application_recordings } from '../../../db-schema.ts'
import { APPLICATION_LIMITS, type UploadedRecording } from '../../../domain/artists/application.ts'
import { Refusal } from '../../../http/refusal.ts'
import { checkAudio, checkedFile } from '../../platform/uploads/checked-file.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'
import { saveWithFiles } from '../../platform/uploads/save-with-files.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { STREAMING_KBPS } from '../samples/prepare-audio.ts'

const collection = 'application-recordings'
const { id, application, filename } = application_recordings
const LIMIT: AudioLimit = {
  seconds: APPLICATION_LIMITS.minutes * 60,
  tooLong: `A recording must be shorter than ${APPLICATION_LIMITS.minutes} minutes.`,
  queue: 'applicants',
}

/** Only an MP3 is kept: every browser plays it, and it bounds what a stranger can store. */
export async function storeRecording(
  outer: PayloadRequest,
  { file, scratch }: Upload,
): Promise<UploadedRecording> {
  const advice = 'Please choose an audio file, such as an MP3, WAV or M4A.'
  const { seconds, sound } = await checkAudio(file.path, advice, LIMIT)
  const target = path.join(scratch, 'recording.mp3')
  const conversion = { kbps: STREAMING_KBPS, peak: sound.peak, queue: LIMIT.queue }
  await convertToMp3(file.path, target, conversion)
  const mp3 = await checkedFile(target, { extension: 'mp3', mimeType: 'audio/mpeg' })
  const data = { name: file.name.trim() || 'Recording', seconds }
  const saved = await saveWithFiles(outer, [{ collection, file: mp3 }], (req) =>
    req.payload.create({ collection, data, file: mp3, depth: 0, req }),
  )
  return { id: saved.id, ...data }
}

/** Deletes the matching recordings, and their files once the transaction is committed. */
export async function dropRecordings(req: PayloadRequest, where: SQL | undefined): Promise<void> {
  const dropped = await database(req)
    .delete(application_recordings)
    .where(where)
    .returning({ filename })
  await removeFilesLater(req, collection, dropped)
}

/** Makes exactly these the application's. Their random ids are known only to who uploaded them. */
export async function attachRecordings(
  req: PayloadRequest,
  applicationId: string,
  ids: string[],
): Promise<void> {
  const attached = await database(req)
    .update(application_recordings)
    .set({ application: applicationId })
    .where(and(inArray(id, ids), or(isNull(application), eq(application, applicationId))))
    .returning({ id })
  const gone = ids.filter((wanted) => !attached.some((row) => row.id === wanted))
  if (gone.length > 0) {
    throw new Refusal(400, 'A recording is no longer stored. Please add it again.', {
      field: 'recordings',
      code: 'recordings_gone',
      current: gone,
    })
  }
  await dropRecordings(req, and(eq(application, applicationId), notInArray(id, ids)))
}

export async function recordingsOf(
  req: PayloadRequest,
  applicationId: string,
): Promise<(UploadedRecording & { url: string })[]> {
  const rows = await database(req)
    .select()
    .from(application_recordings)
    .where(eq(application, applicationId))
    .orderBy(application_recordings.createdAt)
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    seconds: row.seconds,
    url: `/api/${collection}/file/${row.filename}`,
  }))
}
