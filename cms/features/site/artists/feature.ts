import * as z from 'zod/mini'
import { admins, editors } from '../../../access/rules.ts'
import { sendBackSchema } from '../../../domain/artists/profile-request.ts'
import { ratesChangeSchema } from '../../../domain/artists/rates.ts'
import { workloadChangeSchema } from '../../../domain/artists/workload.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { PUBLISHED } from '../../platform/publishing/drafts.ts'
import { anyFictional } from '../../platform/publishing/fictional-field.ts'
import { Artists } from './artists.ts'
import { changeWorkload } from './change-workload.ts'
import { profileData } from './personal-data.ts'
import { sendProfileBack } from './profile-draft.ts'
import { publicArtists } from './public-artists.ts'
import { artistRates, changeRates, reportRates } from './rates.ts'
import { reportWorkload } from './report-workload.ts'
import { setPhoto } from './set-photo.ts'
import { artistWorkloads, workloadOf } from './standing.ts'

const path = '/artists/:id/workload'

export const artistsFeature: Feature = {
  collections: [Artists],
  snapshot: async (req) => ({
    artists: await publicArtists(req),
    fictional: await anyFictional(req, 'artists', PUBLISHED),
  }),
  personalData: profileData,
  tables: { artist_workloads: artistWorkloads, artist_rates: artistRates },
  endpoints: [
    endpoint({
      method: 'get',
      path,
      access: editors,
      handle: ({ req }) => reportWorkload(req, routeId(req)),
    }),
    endpoint({
      method: 'patch',
      path,
      access: editors,
      body: workloadChangeSchema,
      async handle({ req, body }) {
        const id = routeId(req)
        await workloadOf(req, id)
        await inTransaction(req, (inner) => changeWorkload(inner, id, body))
        return reportWorkload(req, id)
      },
    }),
    endpoint({
      method: 'get',
      path: '/artists/:id/rates',
      access: admins,
      handle: ({ req }) => reportRates(req, routeId(req)),
    }),
    endpoint({
      method: 'patch',
      path: '/artists/:id/rates',
      access: admins,
      body: ratesChangeSchema,
      async handle({ req, body }) {
        await changeRates(req, routeId(req), body)
        return reportRates(req, routeId(req))
      },
    }),
    endpoint({
      method: 'post',
      path: '/artists/:id/send-back',
      access: editors,
      body: sendBackSchema,
      async handle({ req, body }) {
        await sendProfileBack(req, routeId(req), body.note)
        return body
      },
    }),
    endpoint({
      method: 'post',
      path: '/artists/:id/photo',
      access: editors,
      body: z.object({ photo: z.guid('Please choose a photo') }),
      async handle({ req, body }) {
        await setPhoto(req, routeId(req), body.photo)
        return body
      },
    }),
  ],
}
