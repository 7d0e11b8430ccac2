import type { Feature } from '../../../http/feature.ts'
import { Disputes } from './disputes.ts'

export const disputesFeature: Feature = { collections: [Disputes] }
