import { withKey } from '../../../cms/domain/catalogue/song-options.ts'
import type { OccasionPage, PublicOccasion } from '../../../cms/domain/site/snapshot.ts'
import { snapshot } from '../../content/snapshot.ts'

/** These have a picture of their own in `public/social`. */
const PICTURED = ['wedding', 'birthday', 'anniversary', 'memorial']

export function socialPicture(occasion: string): string | undefined {
  return PICTURED.includes(occasion) ? `/social/${occasion}.png` : undefined
}

export function occasionOf({ occasion }: OccasionPage): PublicOccasion {
  const found = withKey(snapshot.options.occasions, occasion)
  // It was retired between two reads of one snapshot, and the next one is on its way.
  if (!found) throw new Error(`The occasion of the page /${occasion}-songs is gone.`)
  return found
}
