import type { Feature } from '../../../http/feature.ts'
import { keepScheduleJob } from './keep-schedule.ts'

export const schedulingFeature: Feature = { jobs: [keepScheduleJob] }
