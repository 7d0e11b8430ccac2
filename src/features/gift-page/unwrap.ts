import { isStill, scrolling } from './motion.ts'
import { make, slot } from './slots.ts'

const GLIDE = {
  duration: 1300,
  delay: 450,
  easing: 'cubic-bezier(.5,0,.15,1)',
  fill: 'backwards',
} as const
const FLECKS = 44

const between = (least: number, most: number): number => least + Math.random() * (most - least)

/** Has an element that the layout has just moved travel from where it was. */
function glide(element: HTMLElement, from: DOMRect): Animation {
  const to = element.getBoundingClientRect()
  const x = from.x + from.width / 2 - to.x - to.width / 2
  const y = from.y + from.height / 2 - to.y - to.height / 2
  const transform = `translate(${x}px,${y}px) scale(${from.width / to.width})`
  return element.animate([{ transform }, { transform: 'none' }], GLIDE)
}

/** Scraps of paper fly up from the parcel, and drift down. */
function scatterFlecks({ x, y, width, height }: DOMRect): void {
  const stage = slot('stage')
  const top = y - stage.getBoundingClientRect().y
  for (let count = 0; count < FLECKS; count++) {
    const fleck = stage.appendChild(make('i', { className: 'gift-fleck' }))
    const [across, up, turns] = [between(-0.8, 0.8), between(-0.9, 0.1), between(-3, 3)]
    const at = (right: number, down: number, turned: number): string =>
      `translate(${x + width * (0.5 + right)}px,${top + height * (0.45 + down)}px) rotate3d(1,${across},.6,${turned}turn)`
    const path = [
      { transform: at(0, 0, 0), opacity: 1, easing: 'cubic-bezier(.1,.8,.3,1)' },
      { transform: at(across, up, turns / 3), opacity: 1, offset: 0.3, easing: 'ease-in' },
      { transform: at(across * 1.2, up + between(0.6, 1.1), turns), opacity: 0 },
    ]
    const flight = fleck.animate(path, { duration: between(2200, 3400), delay: between(380, 520) })
    flight.onfinish = () => fleck.remove()
  }
}

/** Runs `begin` at once, within the tap, and then lets the picture catch up with it. */
export function unwrap(begin: () => void): void {
  const [paper, album, name] = [slot('paper'), slot('album'), slot('addressee')]
  const parcel = paper.getBoundingClientRect()
  const [albumWas, nameWas] = [album.getBoundingClientRect(), name.getBoundingClientRect()]
  begin()
  const stage = slot('stage')
  // On a small screen, the button may have been below the fold.
  if (stage.getBoundingClientRect().y < 0) stage.scrollIntoView({ behavior: scrolling() })
  if (isStill()) return void (paper.hidden = true)

  stage.dataset.unwrapping = ''
  glide(name, nameWas)
  glide(album, albumWas).onfinish = () => {
    paper.hidden = true
    delete stage.dataset.unwrapping
  }
  scatterFlecks(parcel)
}
