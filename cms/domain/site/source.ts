import * as z from 'zod/mini'

/** Of what a browser sends. The shop keeps less: see `fold-source.ts`. */
const text = z._default(z.string().check(z.maxLength(300)), '')

/** Where a visit came from. */
export const sourceSchema = z.object({
  /** The link's `utm_source`, or else the host of the site that linked here. Empty with neither. */
  name: text,
  /** The link's `utm_campaign`. */
  campaign: text,
  /** The path of the visit's first page. */
  landing: text,
})
export type Source = z.infer<typeof sourceSchema>

/** On a draft or a checkout, where one that cannot be read must cost neither the story nor the sale. */
export const carriedSourceSchema = z.optional(z.catch(z.optional(sourceSchema), undefined))

/** A draft keeps the source of the visit that began it. Only a campaign's link takes it over. */
export function keptSource(own?: Source, later?: Source): Source | undefined {
  return later?.campaign ? later : (own ?? later)
}
