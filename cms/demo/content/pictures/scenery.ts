import { seededRandom } from '../music/random.ts'
import {
  BRASS,
  darker,
  dot,
  INK,
  lighter,
  line,
  moved,
  OXBLOOD,
  shape,
  times,
} from '../portraits/pen.ts'

export const LAMPLIGHT = '#f7d488'

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  opacity = 1,
): string {
  return shape(`M${x} ${y}h${width}v${height}h${-width}Z`, colour, opacity)
}

/** The whole picture, shading from the first colour at its top to the last at `horizon`. */
export function sky(horizon: number, ...colours: string[]): string {
  const stops = colours.map(
    (colour, n) => `<stop offset="${n / (colours.length - 1)}" stop-color="${colour}"/>`,
  )
  return `<linearGradient id="sky" x2="0" y2="${horizon}" gradientUnits="userSpaceOnUse">${stops.join('')}</linearGradient>${box(0, 0, 1600, 1200, 'url(#sky)')}`
}

/** Light in rings, like the grooves of a record. */
export function glow(x: number, y: number, radius: number, colour = LAMPLIGHT): string {
  return times(6, (n) => dot(x, y, (radius * (n + 1)) / 6, colour, 0.075))
}

/** `draw` gets a place in the picture, and a number from 0 to 1 to vary by. */
export function scatter(
  seed: string,
  count: number,
  draw: (x: number, y: number, chance: number) => string,
): string {
  const random = seededRandom(seed)
  return times(count, () => draw(random() * 1600, random() * 1200, random()))
}

export function rain(count: number, isDry: (x: number, y: number) => boolean): string {
  return scatter('rain', count, (x, y, chance) =>
    isDry(x, y)
      ? ''
      : line(`M${x} ${y}l-9 ${30 + chance * 26}`, '#e9f0f2', 2.5, 0.16 + chance * 0.3),
  )
}

/** Someone seen from behind, 400 tall, with their feet at the origin. */
function walker(coat: string, hair: string, lean: number, ...extras: string[]): string {
  return (
    line('M-20 -120V-8M20 -120V-8', INK, 25) +
    moved(
      `rotate(${lean} 0 -120)`,
      shape('M-22 -318Q-56 -312 -58 -262L-68 -108Q0 -92 68 -108L58 -262Q56 -312 22 -318Z', coat),
      line('M0 -180V-104M-50 -206Q0 -196 50 -206', darker(coat), 5),
      dot(lean, -358, 40, hair),
      line('M-25 -316Q0 -304 25 -316', lighter(coat, 0.6), 17),
      ...extras,
    )
  )
}

export function couple(x: number, y: number, scale: number): string {
  return moved(
    `translate(${x} ${y}) scale(${scale})`,
    moved('translate(-58 0) scale(1.06)', walker('#2f5d62', '#2b1d19', 2)),
    moved('translate(58 0)', walker(BRASS, '#6b3320', -7, dot(10, -400, 19, '#6b3320'))),
  )
}

export function child(x: number, y: number, scale: number): string {
  const bunches = dot(-48, -366, 22, '#4a281c') + dot(48, -366, 22, '#4a281c')
  return moved(
    `translate(${x} ${y}) scale(${scale * 1.2} ${scale})`,
    walker('#b8483e', '#4a281c', 0, dot(0, -366, 50, '#4a281c'), bunches),
  )
}

/** Open, with the middle of its rim at the origin. */
export function umbrella(transform: string): string {
  const rim = 'q-50 -36 -100 0'.repeat(4)
  return moved(
    transform,
    line('M0 -172V150q0 26 -24 26t-22 -22', INK, 8),
    shape(`M-200 0C-190 -200 190 -200 200 0${rim}Z`, lighter(OXBLOOD, 0.06)),
    shape(
      'M0 -150Q-90 -120 -100 0q50 -36 100 0ZM0 -150Q180 -146 200 0q-50 -36 -100 0Q90 -120 0 -150Z',
      '#a63a38',
    ),
  )
}

export function fir(x: number, y: number, scale: number, colour: string): string {
  const boughs =
    'M0 -320L52 -220H28L84 -120H50L112 -24H10V0H-10V-24H-112L-50 -120H-84L-28 -220H-52Z'
  return moved(`translate(${x} ${y}) scale(${scale})`, shape(boughs, colour))
}
