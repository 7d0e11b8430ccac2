import type { Feature } from '../../http/feature.ts'
import { parcels } from './parcel-store.ts'

export const parcelsFeature: Feature = { tables: { parcels } }
