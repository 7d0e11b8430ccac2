import type { ReadyGift } from '../../../cms/domain/giving/gift.ts'
import { type Print, printOf } from './photo-print.ts'
import { make, slot } from './slots.ts'
import { photoAt } from './timeline.ts'

interface PassingPhotos {
  /** Fetches the first photo. */
  prepare(): void
  show(seconds: number): void
  /** Comes back to the first photo, and stays there. */
  rest(): void
}

/** Lights the room in a photo's colours. A few pixels, stretched, cost a TV less than a blur. */
function glowFrom(image: HTMLImageElement | undefined): void {
  const room = slot('glow')
  for (const old of room.querySelectorAll('[data-old]')) old.remove()
  room.firstElementChild?.setAttribute('data-old', '')
  if (!image) return
  let source: CanvasImageSource = image
  for (const size of [48, 12, 4, 9, 40]) {
    const canvas = make('canvas', { width: size, height: size })
    canvas.getContext('2d')?.drawImage(source, 0, 0, size, size)
    source = canvas
  }
  room.append(source as HTMLCanvasElement)
}

/** Lays the photos on one another as the song goes on. Only the one shown and the next are fetched. */
export function passPhotos({ photos, track }: ReadyGift): PassingPhotos {
  const frame = slot('frame')
  const prints = photos.map(printOf)
  let wanted = -1
  let top: Print | undefined

  function lay(print: Print | undefined): void {
    if (print === top) return
    for (const each of prints) {
      each.figure.dataset.place = each === print ? 'top' : print && each === top ? 'under' : ''
      each.figure.ariaHidden = String(each !== print)
    }
    top = print
    frame.toggleAttribute('data-covered', Boolean(print))
    glowFrom(print?.image)
  }

  function want(index: number): void {
    if (index === wanted) return
    wanted = index
    const print = prints[index]
    if (!print) return lay(undefined)
    print.load()
    prints[index + 1]?.load()
    // What is there stays until this one has come, and for its whole turn if it never does.
    if (print.image.naturalWidth && print.image.complete) lay(print)
  }

  prints.forEach((print, index) => {
    print.figure.ariaHidden = 'true'
    print.image.addEventListener('load', () => index === wanted && lay(print))
    frame.append(print.figure)
  })
  slot('stage').toggleAttribute('data-photos', prints.length > 0)
  new ResizeObserver(() => top?.load()).observe(frame)

  return {
    prepare: () => prints[0]?.load(),
    show: (seconds) => want(photoAt(prints.length, track.seconds, seconds)),
    rest: () => want(0),
  }
}
