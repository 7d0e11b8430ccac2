import type { Feature } from '../../../http/feature.ts'
import { ApplicationRecordings, Applications } from './applications.ts'

export const applicationsFeature: Feature = { collections: [Applications, ApplicationRecordings] }
