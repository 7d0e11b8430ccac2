import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { anyone } from '../../../access/rules.ts'
import { orders } from '../../../db-schema.ts'
import { keySchema } from '../../../domain/catalogue/key-schema.ts'
import { quoteOrder } from '../../../domain/catalogue/quote.ts'
import { OTHER, withKey } from '../../../domain/catalogue/song-options.ts'
import { lyricsFirstProblem } from '../../../domain/orders/lyrics-first.ts'
import { noHurryProblem } from '../../../domain/orders/no-hurry.ts'
import { briefSchema, orderRequestSchema, UNCHOSEN } from '../../../domain/orders/order-request.ts'
import { endpoint, parseInput } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { isOrderOfDraft } from '../../accounts/drafts/ordered-drafts.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { checkSinger } from '../../site/builder/check-singer.ts'
import { checkIntake } from '../../site/builder/intake.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'
import type { Buyer } from './diary.ts'
import { quoteDates } from './quote-dates.ts'

const flag = (name: string): z.ZodMiniOptional<z.ZodMiniCodec<z.ZodMiniString, z.ZodMiniBoolean>> =>
  z.optional(z.stringbool(`"${name}" must be true or false`))

/** `addOns=rush,print`, or the parameter repeated. */
function listOf(value: unknown): unknown {
  return typeof value === 'string' ? value.split(',').flatMap((key) => key.trim() || []) : value
}

const { artistId, language, neededBy, timeZone } = briefSchema.shape
const querySchema = z.object({
  package: orderRequestSchema.shape.package,
  addOns: z.pipe(z.transform(listOf), orderRequestSchema.shape.addOns),
  genre: z._default(keySchema(UNCHOSEN.genre), OTHER),
  artistId,
  language,
  approveLyrics: flag('approveLyrics'),
  neededBy,
  noHurry: flag('noHurry'),
  timeZone,
  draftId: orderRequestSchema.shape.draftId,
})

async function buyerOf(req: PayloadRequest, draftId: string | undefined): Promise<Buyer> {
  const id = req.user?.id
  if (!id || !draftId) return { id }
  const unpaid = and(isOrderOfDraft(id, draftId.toLowerCase()), eq(orders.status, 'pending'))
  return { id, order: (await findOrders(req, unpaid)).at(-1) }
}

export const datesFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'get',
      path: '/delivery-date',
      access: anyone,
      async handle({ req }) {
        // A parameter that is left empty counts as left out.
        const given = Object.entries(req.query).filter(([, value]) => value !== '')
        const query = parseInput(querySchema, { addOns: [], ...Object.fromEntries(given) })
        const catalogue = await currentCatalogue(req)
        const quote = quoteOrder(catalogue, query)
        if ('refusal' in quote) throw new Refusal(400, quote.refusal, { code: 'not_available' })
        if (query.genre !== OTHER && !withKey(catalogue.genres, query.genre))
          throw new Refusal(400, UNCHOSEN.genre, { field: 'genre' })
        const { terms } = quote
        const problem =
          noHurryProblem(query, terms.rush) ??
          (query.approveLyrics && lyricsFirstProblem(catalogue, terms.rush))
        if (problem) throw new Refusal(400, problem)

        await checkSinger(req, req.user?.id ?? null, query)
        await checkIntake(req, terms)
        const song = { ...query, terms, artist: query.artistId?.toLowerCase() }
        return quoteDates(req, catalogue, query, song, await buyerOf(req, query.draftId))
      },
    }),
  ],
}
