import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import { withKey } from '../../../cms/domain/catalogue/song-options.ts'
import { draftChoicesSchema, type DraftChoices } from '../../../cms/domain/orders/draft.ts'

/** The choices that an address from `builderLink` makes. One that is not on sale is passed over. */
export function linkChoices(query: URLSearchParams, catalogue: Catalogue): Partial<DraftChoices> {
  const choices = {
    occasion: withKey(catalogue.occasions, query.get('occasion'))?.key,
    occasionName: query.get('occasionName'),
    genre: withKey(catalogue.genres, query.get('genre'))?.key,
    artistId: draftChoicesSchema.shape.artistId.safeParse(query.get('artist')).data,
    package: withKey(catalogue.packages, query.get('package'))?.key,
  }
  return Object.fromEntries(Object.entries(choices).filter(([, value]) => value))
}
