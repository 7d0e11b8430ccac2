import type { Feature } from '../../../http/feature.ts'
import { watchDueDate } from './watch-due-date.ts'

export const deadlinesFeature: Feature = { jobs: [watchDueDate] }
