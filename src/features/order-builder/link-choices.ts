import { draftChoicesSchema, type DraftChoices } from '../../../cms/domain/orders/draft.ts'

/** The field that each parameter of `builderLink` fills. */
const FIELDS = {
  occasion: 'occasion',
  occasionName: 'occasionName',
  genre: 'genre',
  artist: 'artistId',
  package: 'package',
} as const

/** The choices that an address makes. One that the shop does not know is passed over. */
export function linkChoices(query: URLSearchParams): Partial<DraftChoices> {
  return Object.fromEntries(
    Object.entries(FIELDS).flatMap(([parameter, field]) => {
      const { data } = draftChoicesSchema.shape[field].safeParse(query.get(parameter))
      return data ? [[field, data]] : []
    }),
  )
}
