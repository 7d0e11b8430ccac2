import * as z from 'zod/mini'
import { anyone } from '../../../access/rules.ts'
import { artistChoices } from '../../../domain/artists/artist-choices.ts'
import { GENRES } from '../../../domain/catalogue/genres.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { catalogueOnSale } from './intake.ts'
import { currentRoster } from './roster.ts'

/** What the order builder asks for, since its page was built some time ago. */
export const builderFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/catalogue',
      access: anyone,
      handle: ({ req }) => catalogueOnSale(req),
    }),
    endpoint({
      method: 'get',
      path: '/artist-choices',
      access: anyone,
      query: z.object({
        genre: z._default(z.enum(GENRES, 'Please choose a genre'), 'other'),
        include: z.optional(z.uuid('Invalid artist')),
      }),
      handle: async ({ req, query }) => ({
        artists: artistChoices(await currentRoster(req), query.genre, query.include),
      }),
    }),
  ],
}
