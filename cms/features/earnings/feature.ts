import type { Feature } from '../../http/feature.ts'
import { Earnings } from './earnings.ts'

export const earningsFeature: Feature = { collections: [Earnings] }
