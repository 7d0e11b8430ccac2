import type { Feature } from '../../../http/feature.ts'
import { refundLateRush } from '../../lifecycle/refund-late-rush.ts'
import { watchDueDate } from './watch-due-date.ts'

export const deadlinesFeature: Feature = { jobs: [watchDueDate, refundLateRush] }
