import { absoluteUrl } from './addresses.ts'
import { snapshot } from './snapshot.ts'

/** A shop with a look of its own shows that in place of the pictures that it came with. */
export function socialPictureUrl(path = '/social/shop.png'): string {
  return absoluteUrl((path.startsWith('/social/') && snapshot.look.socialPicture) || path)
}
