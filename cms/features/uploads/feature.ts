import type { Feature } from '../../http/feature.ts'
import { RejectedUploads } from './rejected-uploads.ts'

export const uploadsFeature: Feature = { collections: [RejectedUploads] }
