import type { Feature } from '../../http/feature.ts'
import { Offers } from './offers.ts'

export const offersFeature: Feature = { collections: [Offers] }
