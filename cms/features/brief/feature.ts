import type { Feature } from '../../http/feature.ts'
import { briefCorrections } from './corrections-table.ts'
import { dropUnusedRecordings } from './drop-recordings.ts'
import { NameRecordings } from './name-recordings.ts'

export const briefFeature: Feature = {
  collections: [NameRecordings],
  tables: { brief_corrections: briefCorrections },
  jobs: [dropUnusedRecordings],
}
