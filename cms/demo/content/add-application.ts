import { eq } from '@payloadcms/db-postgres/drizzle'
import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { artist_applications } from '../../db-schema.ts'
import { dropApplications } from '../../features/site/applications/forget.ts'
import { attachRecordings, storeRecording } from '../../features/site/applications/recordings.ts'
import { inTransaction } from '../../http/transaction.ts'
import { asUpload } from './as-upload.ts'
import { recordMp3 } from './music/record.ts'

/** It marks the application as the demo's: no real one can have so short a key. */
const KEY = 'fictional'
const TITLE = 'Porch Light'

/** One that waits, so that a newcomer has something to hear and decide. */
export async function addApplication(payload: Payload): Promise<void> {
  const outer = await createLocalReq({}, payload)
  const file = { name: `${TITLE}.mp3`, bytes: await recordMp3('folk', TITLE), data: {} }
  const recording = await asUpload(file, (upload) => storeRecording(outer, upload))
  await inTransaction(outer, async (req) => {
    const { id } = await payload.create({
      collection: 'artist-applications',
      data: {
        name: 'Inés Barragán',
        email: 'ines.barragan@example.com',
        bio: 'I write slow, plain-spoken songs on a nylon-string guitar, and have sung at more family weddings than I can count.',
        message: 'This applicant is fictional, like the rest of the demo.',
        genres: ['folk'],
        languages: ['en', 'es'],
        status: 'waiting',
        key: KEY,
      },
      req,
    })
    await attachRecordings(req, id, [recording.id])
  })
}

export function removeApplication(req: PayloadRequest): Promise<void> {
  return dropApplications(req, eq(artist_applications.key, KEY))
}
