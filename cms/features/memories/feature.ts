import type { Feature } from '../../http/feature.ts'
import { memories, memoryLinks } from './tables.ts'

export const memoriesFeature: Feature = {
  tables: { memories, memory_links: memoryLinks },
}
