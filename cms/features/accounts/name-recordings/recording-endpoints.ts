import type { Endpoint, PayloadRequest } from 'payload'
import { anyone } from '../../../access/rules.ts'
import { RECORDING_MEGABYTES, RECORDING_TOO_LARGE } from '../../../domain/files/recording.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { NameRecording } from '../../../payload-types.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { findRecording, recordingTrack, sendRecording, storeRecording } from './recording-store.ts'

/** A visitor's recording opens to whoever has its random id. From sign-up on, only to its account. */
async function ownRecording(req: PayloadRequest): Promise<NameRecording> {
  const recording = await findRecording(req, routeId(req))
  const owner = idOf(recording?.user)
  if (owner && !req.user) throw new Refusal(401, 'Your recording is saved. Log in to hear it.')
  if (!recording || (owner && owner !== req.user?.id)) {
    throw new Refusal(404, 'This recording is no longer stored. Please record it again.')
  }
  return recording
}

export const recordingEndpoints: Endpoint[] = [
  ...uploadEndpoints({
    collection: 'name-recordings',
    access: anyone,
    rateLimit: { name: 'name-recording', max: 60, minutes: 60 },
    missingFile: 'Please select an audio file',
    limit: async () => ({ bytes: RECORDING_MEGABYTES * MEGABYTE, message: RECORDING_TOO_LARGE }),
    create: storeRecording,
  }).filter(({ method }) => method === 'post'),
  endpoint({
    method: 'get',
    path: '/name-recordings/:id/track',
    access: anyone,
    async handle({ req }) {
      const recording = await ownRecording(req)
      return recordingTrack(recording, `/api/name-recordings/${recording.id}/audio`)
    },
  }),
  endpoint({
    method: 'get',
    path: '/name-recordings/:id/audio',
    access: anyone,
    handle: async ({ req }) => sendRecording(req, await ownRecording(req)),
  }),
]
