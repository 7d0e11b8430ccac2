import type { Feature } from '../../../http/feature.ts'
import { downtimes, heartbeat } from './tables.ts'

/** When the shop was down, so that nobody is blamed for that time. */
export const downtimeFeature: Feature = { tables: { heartbeat, downtimes } }
