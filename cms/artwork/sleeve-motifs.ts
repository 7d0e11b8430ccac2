/** The pictures on sleeves, drawn on a 400 by 400 square below the title (y from 150 down). */

export interface Palette {
  ground: string
  /** Readable on `ground`. */
  text: string
  inks: [string, string, string]
}

/** Gives a whole number from `min` to `max`; the same sequence for the same title. */
export type Roll = (min: number, max: number) => number
export type Motif = (palette: Palette, roll: Roll) => string

const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

const ink = ({ inks }: Palette, index: number): string => inks[index % inks.length] ?? inks[0]

const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`

export const sunset: Motif = (palette, roll) => {
  const x = roll(150, 270)
  const glints = times(6, (row) => {
    const half = 92 - row * 14 + roll(-8, 8)
    return `M${x - half + roll(-8, 8)} ${308 + row * 15}h${half * 2}`
  })
  return `${disc(x, 282, 108, ink(palette, 0))}<path d="M0 294h400v106H0z" fill="${ink(palette, 1)}"/><path d="${glints}" stroke="${ink(palette, 0)}" stroke-width="5" stroke-linecap="round"/>`
}

export const hills: Motif = (palette, roll) =>
  disc(roll(230, 320), roll(205, 220), 44, ink(palette, 0)) +
  times(3, (row) => {
    const y = 262 + row * 44
    const swell = roll(45, 75) * (row % 2 ? -1 : 1)
    const fill = [ink(palette, 2), ink(palette, 1), palette.text][row]
    return `<path d="M0 ${y}C120 ${y - swell} 240 ${y + swell} 400 ${y - 10}V400H0z" fill="${fill}"/>`
  })

export const arches: Motif = (palette, roll) => {
  const x = roll(0, 1) ? 200 : 262
  return times(6, (ring) => {
    const radius = 168 - ring * 27
    const fill = ring === 5 ? palette.ground : ink(palette, ring)
    return `<path d="M${x - radius} 400v-66a${radius} ${radius} 0 0 1 ${radius * 2} 0v66z" fill="${fill}"/>`
  })
}

export const rings: Motif = (palette, roll) => {
  const tilt = roll(-18, 18)
  return times(2, (side) => {
    const grooves = times(
      7,
      (groove) =>
        `<circle cx="${142 + side * 116}" cy="${278 + (side ? tilt : -tilt)}" r="${104 - groove * 9}"/>`,
    )
    return `<g fill="none" stroke="${ink(palette, side)}" stroke-width="4.5">${grooves}</g>`
  })
}

export const bloom: Motif = (palette, roll) => {
  const petals = roll(6, 8) * 2
  const whorl = (length: number, turn: number, fill: string): string =>
    `<g fill="${fill}">${times(petals, (petal) => `<path d="M0 0q${length / 4} ${-length * 0.62} 0 ${-length}q${-length / 4} ${length * 0.38} 0 ${length}" transform="rotate(${Math.round(((petal + turn) * 360) / petals)})"/>`)}</g>`
  return `<g transform="translate(${roll(200, 280)} 345)">${whorl(190, 0, ink(palette, 1))}${whorl(140, 0.5, ink(palette, 0))}${disc(0, 0, 36, ink(palette, 2))}</g>`
}

export const tiles: Motif = (palette, roll) =>
  times(15, (cell) => {
    const place = `translate(${(cell % 5) * 80 + 40} ${Math.floor(cell / 5) * 80 + 200})`
    const fill = ink(palette, roll(0, 2))
    const shape = roll(0, 4)
      ? `<path d="M-40-40a80 80 0 0 1 80 80h-80z" fill="${fill}"/>`
      : disc(0, 0, 32, fill)
    return `<g transform="${place} rotate(${roll(0, 3) * 90})">${shape}</g>`
  })

export const candles: Motif = (palette, roll) =>
  times(7, (index) => {
    const x = 38 + index * 49
    const top = roll(215, 310)
    return `<path d="M${x} ${top}h30V400h-30z" fill="${ink(palette, 1 + (index % 2))}"/><path d="M${x + 15} ${top - 48}c20 24 14 40 0 40s-20-16 0-40" fill="${ink(palette, 0)}"/>`
  })

export const ribbons: Motif = (palette, roll) => {
  const swell = roll(80, 130)
  return times(
    6,
    (row) =>
      `<path d="M-20 ${240 + row * 25}c130 ${-swell} 250 ${swell} 440 -40" fill="none" stroke="${ink(palette, row)}" stroke-width="17"/>`,
  )
}

export const sprig: Motif = (palette, roll) => {
  const leaves = times(
    9,
    (leaf) =>
      `<path d="M0 0q26-34 0-76q-26 42 0 76" transform="translate(0 ${-38 - Math.floor(leaf / 2) * 36}) rotate(${leaf === 8 ? 0 : (leaf % 2 ? 1 : -1) * roll(48, 62)}) scale(${1 - leaf * 0.04})"/>`,
  )
  return `${disc(250, 290, 112, ink(palette, 0))}<g transform="translate(${roll(215, 245)} 410) rotate(${roll(2, 14)})" fill="${ink(palette, 1)}"><path d="M-2 0h4l-1-190h-2z"/>${leaves}</g>`
}
