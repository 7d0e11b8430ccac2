import type { Feature } from '../../../http/feature.ts'
import { rejectedUploadData, RejectedUploads } from './rejected-uploads.ts'
import { removeFiles } from './remove-files.ts'

export const uploadsFeature: Feature = {
  collections: [RejectedUploads],
  personalData: rejectedUploadData,
  jobs: [removeFiles],
}
