import type { PayloadRequest } from 'payload'
import { artists, editors } from '../../../access/rules.ts'
import { acceptanceSchema } from '../../../domain/artists/artist-terms.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { workloadOf } from '../artists/standing.ts'
import { termsWaits } from '../artists/terms-wait.ts'
import { markdown } from '../copy/rich-text-field.ts'
import { acceptTerms, readOwnTerms, termsStanding } from './acceptances.ts'
import { ArtistTerms } from './artist-terms.ts'
import { holdInvitedNewcomer } from './hold-newcomer.ts'
import { acceptanceData } from './personal-data.ts'
import { STARTER_TERMS } from './starter-terms.ts'
import { TermsAcceptances, TermsVersions } from './terms-records.ts'

function ownProfile(req: PayloadRequest): string {
  const id = idOf(req.user?.artist)
  if (id) return id
  throw new Refusal(409, 'Your login is not linked to an artist profile. Please tell the shop.')
}

export const artistTermsFeature: Feature = {
  globals: [ArtistTerms],
  collections: [TermsVersions, TermsAcceptances],
  tables: { artist_terms_waits: termsWaits },
  hooks: { users: { afterChange: [holdInvitedNewcomer] } },
  personalData: acceptanceData,
  laterStarterContent: {
    async 'artist-terms'(req) {
      const data = { body: markdown<never>(STARTER_TERMS), _status: 'published' } as const
      await req.payload.updateGlobal({ slug: 'artist-terms', data, req })
    },
  },
  endpoints: [
    endpoint({
      method: 'get',
      path: '/studio/terms',
      access: artists,
      handle: ({ req }) => readOwnTerms(req, ownProfile(req)),
    }),
    endpoint({
      method: 'post',
      path: '/studio/terms',
      access: artists,
      rateLimit: { name: 'accept-terms', max: 30, minutes: 10 },
      body: acceptanceSchema,
      async handle({ req, body }) {
        await acceptTerms(req, ownProfile(req), body.version)
        return readOwnTerms(req, ownProfile(req))
      },
    }),
    endpoint({
      method: 'get',
      path: '/artists/:id/terms',
      access: editors,
      async handle({ req }) {
        await workloadOf(req, routeId(req))
        return termsStanding(req, routeId(req))
      },
    }),
  ],
}
