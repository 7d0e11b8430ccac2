import type { ShownPhoto } from '../../../cms/domain/giving/gift.ts'
import { printOf } from './photo-print.ts'
import { showOnly, slot } from './slots.ts'

let laidOut = ''

/** All the photos, under the note. `loading="lazy"` would fetch them from screens away. */
export function layOutPhotos(photos: ShownPhoto[]): void {
  const key = JSON.stringify(photos)
  if (key === laidOut) return
  laidOut = key
  const prints = photos.map(printOf)
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) prints.find(({ figure }) => figure === target)?.load()
  })
  for (const { figure } of prints) watcher.observe(figure)
  slot('prints').replaceChildren(...prints.map(({ figure }) => figure))
  showOnly({ prints: photos.length })
}
