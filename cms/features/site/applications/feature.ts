import type { Endpoint } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone, editors } from '../../../access/rules.ts'
import {
  APPLICATION_LIMITS,
  applicationSchema,
  RECORDING_TOO_LARGE,
} from '../../../domain/artists/application.ts'
import { invitationsSchema } from '../../../domain/artists/pasted-addresses.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { spendRateLimit } from '../../../http/rate-limit.ts'
import { Refusal } from '../../../http/refusal.ts'
import { uploadEndpoints } from '../../platform/uploads/upload-endpoints.ts'
import { ApplicationRecordings, Applications } from './applications.ts'
import { approve, decline } from './decide.ts'
import { pruneApplications } from './forget.ts'
import { inviteMany } from './invite-many.ts'
import { applicationData } from './personal-data.ts'
import { readReview } from './read-review.ts'
import { receiveApplication, requireOpen } from './receive-application.ts'
import { storeRecording } from './recordings.ts'

/** Keeps the confirmation from being used to fill someone else's inbox. */
const PER_MAILBOX = { name: 'application-mailbox', max: 10, minutes: 60 }

const applicantRoutes: Endpoint[] = [
  ...uploadEndpoints({
    collection: 'application-recordings',
    access: anyone,
    rateLimit: { name: 'application-recording', max: 30, minutes: 60 },
    missingFile: 'Please select an audio file',
    limit: async () => ({
      bytes: APPLICATION_LIMITS.megabytes * MEGABYTE,
      message: RECORDING_TOO_LARGE,
    }),
    async create(req, upload) {
      await requireOpen(req)
      return storeRecording(req, upload)
    },
  }).filter(({ method }) => method === 'post'),
  endpoint({
    method: 'post',
    path: '/artist-applications',
    access: anyone,
    rateLimit: { name: 'application', max: 20, minutes: 60 },
    body: applicationSchema,
    async handle({ req, body }) {
      // A file in the form would be passed over without a word.
      if (req.headers.get('content-type')?.startsWith('multipart/')) {
        const advice = 'Upload each recording to /api/application-recordings, and send JSON here.'
        throw new Refusal(400, advice, { field: 'recordings' })
      }
      // A script that filled in the honeypot is thanked too, so that it learns nothing.
      if (!body.website) {
        await spendRateLimit(req, PER_MAILBOX, body.email)
        await receiveApplication(req, body)
      }
      return Response.json({ message: 'We have your application.' }, { status: 201 })
    },
  }),
]

const staffRoutes: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/artist-applications/:id/review',
    access: editors,
    handle: ({ req }) => readReview(req, routeId(req)),
  }),
  endpoint({
    method: 'post',
    path: '/artist-applications/:id/approve',
    access: admins,
    body: z.object({ seen: seenSchema }),
    async handle({ req, body }) {
      const message = await approve(req, routeId(req), body.seen)
      return { message, doc: await readReview(req, routeId(req)) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/artist-applications/:id/decline',
    access: admins,
    body: z.object({
      note: z.nullish(labelledText('Your line', APPLICATION_LIMITS.note)),
      seen: seenSchema,
    }),
    async handle({ req, body }) {
      const message = await decline(req, routeId(req), body)
      return { message, doc: await readReview(req, routeId(req)) }
    },
  }),
  endpoint({
    method: 'post',
    path: '/artist-invitations',
    access: admins,
    body: invitationsSchema,
    handle: async ({ req, body }) => ({ results: await inviteMany(req, body.addresses) }),
  }),
]

export const applicationsFeature: Feature = {
  collections: [Applications, ApplicationRecordings],
  endpoints: [...applicantRoutes, ...staffRoutes],
  jobs: [pruneApplications],
  personalData: applicationData,
}
