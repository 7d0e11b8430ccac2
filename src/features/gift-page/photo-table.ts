import type { ShownPhoto } from '../../../cms/domain/giving/gift.ts'
import { printOf } from './photo-print.ts'
import { showOnly, slot } from './slots.ts'

/** So many beyond those in sight are fetched, so that a swipe comes upon no empty frame. */
const AHEAD = 2

let laidOut = ''
let watcher: IntersectionObserver | undefined

/** All the photos, under the note. `loading="lazy"` would fetch them from screens away. */
export function layOutPhotos(photos: ShownPhoto[]): void {
  const key = JSON.stringify(photos)
  if (key === laidOut) return
  laidOut = key
  const prints = photos.map(printOf)
  const figures: Element[] = prints.map(({ figure }) => figure)
  watcher?.disconnect()
  watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const index = Math.max(0, figures.indexOf(target))
      for (const print of prints.slice(index, index + AHEAD + 1)) print.load()
    }
  })
  // Once the gift is open, the first photos come while the note above them is being read.
  for (const each of [slot('note'), ...figures]) watcher.observe(each)
  // The giver may have removed a photo since the page was opened.
  for (const { figure, image } of prints) image.addEventListener('error', () => figure.remove())
  slot('prints').replaceChildren(...figures)
  showOnly({ prints: photos.length })
}
