import * as z from 'zod/mini'
import { anyone } from '../../../access/rules.ts'
import {
  type ArtistChoices,
  artistChoices,
  languageChoices,
} from '../../../domain/artists/artist-choices.ts'
import { languageSchema } from '../../../domain/artists/languages.ts'
import { keySchema } from '../../../domain/catalogue/key-schema.ts'
import { OTHER, withKey } from '../../../domain/catalogue/song-options.ts'
import { UNCHOSEN } from '../../../domain/orders/order-request.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { findGlobalForSite } from '../../platform/publishing/site-reads.ts'
import { currentCatalogue } from '../catalogue/current-catalogue.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { builderHints } from './builder-hints.ts'
import { catalogueOnSale } from './intake.ts'
import { currentRoster } from './roster.ts'

/** What the order builder asks for, since its page was built some time ago. */
export const builderFeature: Feature = {
  globals: [builderHints],
  async snapshot(req) {
    const { steps, quietSteps, fields } = await findGlobalForSite(req, 'builder-hints')
    return { builderHints: { steps, quietSteps, fields } }
  },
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
        genre: z._default(keySchema(UNCHOSEN.genre), OTHER),
        language: z.optional(languageSchema),
        include: z.optional(z.uuid('Invalid artist')),
      }),
      async handle({ req, query: { genre, language, include } }): Promise<ArtistChoices> {
        const [roster, { genres }] = await Promise.all([currentRoster(req), currentCatalogue(req)])
        const isKnown =
          genre === OTHER ||
          withKey(genres, genre) ||
          withKey(await optionRows(req, 'genres'), genre)
        if (!isKnown) throw new Refusal(400, UNCHOSEN.genre, { field: 'genre' })
        const buyer = { language, self: idOf(req.user?.artist) }
        return {
          artists: artistChoices(roster, genre, include, buyer),
          languages: languageChoices(roster, genre, buyer),
        }
      },
    }),
  ],
}
