import type { Photo as PublicPhoto } from '../../domain/snapshot.ts'
import type { Photo } from '../../payload-types.ts'

export function publicPhoto(photo: Photo, fallbackAlt: string): PublicPhoto | null {
  // A small original gives several sizes of one width.
  const byWidth = new Map<number, PublicPhoto['sizes'][number]>()
  for (const { url, width, height } of Object.values(photo.sizes ?? {})) {
    if (url && width && height) byWidth.set(width, { url, width, height })
  }
  const sizes = [...byWidth.values()].sort((one, other) => one.width - other.width)
  return sizes.length > 0 ? { alt: photo.alt || fallbackAlt, sizes } : null
}
