import type { Feature } from '../../../http/feature.ts'
import { checkFiles } from './check-files.ts'
import { missingFiles } from './missing-files-table.ts'
import { sweepStrayFiles } from './sweep-stray-files.ts'

/** Keeps the stored files and the records in step, and tells admins when they are not. */
export const fileChecksFeature: Feature = {
  jobs: [sweepStrayFiles, checkFiles],
  tables: { missing_files: missingFiles },
}
