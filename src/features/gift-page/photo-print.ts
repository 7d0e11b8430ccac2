import type { ShownPhoto } from '../../../cms/domain/giving/gift.ts'
import { make } from './slots.ts'

export interface Print {
  figure: HTMLElement
  image: HTMLImageElement
  /** Fetches the size that suits the print as it is laid out now. */
  load(): void
}

/** A photo on white paper, in its own shape, so that nobody is ever cut off. */
export function printOf(photo: ShownPhoto, index: number, all: ShownPhoto[]): Print {
  const { url, srcset, width, height } = photo
  // Otherwise a slow TV shows the white paper first.
  const image = make('img', { width, height, decoding: 'sync' })
  const figure = make('figure', { className: 'gift-print' })
  figure.style.setProperty('--shape', String(width / height))
  return {
    figure,
    image,
    load() {
      const alt = `Photo ${index + 1} of ${all.length}`
      // A hidden print needs no file, and one that has shrunk keeps the larger one that it has.
      if (figure.offsetWidth <= (parseInt(image.sizes) || 0)) return
      image.sizes = `${figure.offsetWidth}px`
      if (!image.src) figure.append(Object.assign(image, { alt, srcset, src: url }))
    },
  }
}
