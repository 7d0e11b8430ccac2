import type { Endpoint } from 'payload'
import * as z from 'zod/mini'
import { artists } from '../../../access/rules.ts'
import { OWN_SAMPLE_LIMITS, OWN_SAMPLE_TOO_LARGE } from '../../../domain/artists/profile-request.ts'
import { proposalSchema } from '../../../domain/desks/studio.ts'
import { PHOTO_FILE_MESSAGES, PHOTO_LIMITS } from '../../../domain/files/photo.ts'
import { MEGABYTE } from '../../../domain/files/uploads.ts'
import { SAMPLE_FILE_MESSAGES } from '../../../domain/site/sample.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { uploadEndpoint } from '../../platform/uploads/upload-endpoints.ts'
import { ownProfile } from './own-profile.ts'
import { proposePhoto, proposeRemoval, proposeSample } from './propose-files.ts'
import { proposeProfile, saveProfile, sendProfile } from './propose-profile.ts'
import { readProfile } from './read-profile.ts'

const SENDING = { name: 'profile-proposal', max: 10, minutes: 60 }
const SAVING = { name: 'profile-draft', max: 60, minutes: 10 }
const UPLOADING = { name: 'profile-upload', max: 30, minutes: 60 }

const editSchema = z.extend(z.partial(proposalSchema), { seen: seenSchema })

function removalRoute(method: 'delete' | 'post', path: string, keep: boolean): Endpoint {
  return endpoint({
    method,
    path,
    access: artists,
    rateLimit: SAVING,
    async handle({ req }) {
      await proposeRemoval(req, ownProfile(req), routeId(req).toLowerCase(), { keep })
      return readProfile(req, ownProfile(req))
    },
  })
}

export const profileRoutes: Endpoint[] = [
  endpoint({
    method: 'get',
    path: '/studio/profile',
    access: artists,
    handle: ({ req }) => readProfile(req, ownProfile(req)),
  }),
  endpoint({
    method: 'post',
    path: '/studio/profile',
    access: artists,
    rateLimit: SENDING,
    body: editSchema,
    handle: ({ req, body }) => proposeProfile(req, ownProfile(req), body),
  }),
  endpoint({
    method: 'patch',
    path: '/studio/profile',
    access: artists,
    rateLimit: SAVING,
    body: z.extend(editSchema, {
      capacityChecked: z.optional(z.boolean('capacityChecked must be true or false')),
    }),
    handle: ({ req, body }) => saveProfile(req, ownProfile(req), body),
  }),
  endpoint({
    method: 'post',
    path: '/studio/profile/send',
    access: artists,
    rateLimit: SENDING,
    handle: ({ req }) => sendProfile(req, ownProfile(req)),
  }),
  uploadEndpoint('/studio/photo', {
    access: artists,
    rateLimit: UPLOADING,
    missingFile: PHOTO_FILE_MESSAGES.missing,
    limit: async () => ({
      bytes: PHOTO_LIMITS.megabytes * MEGABYTE,
      message: PHOTO_FILE_MESSAGES.tooLarge,
    }),
    create: (req, upload) => proposePhoto(req, ownProfile(req), upload),
  }),
  uploadEndpoint('/studio/samples', {
    access: artists,
    rateLimit: UPLOADING,
    missingFile: SAMPLE_FILE_MESSAGES.missing,
    limit: async () => ({
      bytes: OWN_SAMPLE_LIMITS.megabytes * MEGABYTE,
      message: OWN_SAMPLE_TOO_LARGE,
    }),
    create: (req, upload) => proposeSample(req, ownProfile(req), upload),
  }),
  removalRoute('delete', '/studio/samples/:id', false),
  removalRoute('post', '/studio/samples/:id/keep', true),
]
