import type { Feature } from '../../../http/feature.ts'
import { RejectedUploads } from './rejected-uploads.ts'
import { removeFiles } from './remove-files.ts'
import { sweepStrayFiles } from './sweep-stray-files.ts'

export const uploadsFeature: Feature = {
  collections: [RejectedUploads],
  jobs: [sweepStrayFiles, removeFiles],
}
