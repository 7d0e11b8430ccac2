import type { Feature } from '../../http/feature.ts'
import { GiftPhotos } from './gift-photos.ts'
import { gifts } from './gifts-table.ts'

export const giftsFeature: Feature = { collections: [GiftPhotos], tables: { gifts } }
