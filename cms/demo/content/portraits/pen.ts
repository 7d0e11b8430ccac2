/** The face is centred on x = 400, with the eyes at y = 390. The body ends at y = 1000. */

export const INK = '#241b19'
export const PAPER = '#f6eddd'
export const OXBLOOD = '#7a2429'
export const BRASS = '#c99a45'

/** The colour that lies `share` of the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16)
  const mixed = [1, 3, 5].map((at) => channel(from, at) * (1 - share) + channel(to, at) * share)
  return `#${Buffer.from(mixed.map(Math.round)).toString('hex')}`
}

export const darker = (colour: string, share = 0.22): string => blend(colour, '#2a1014', share)
/** Skin in shadow turns redder, not greyer. */
export const shaded = (skin: string, share = 0.22): string => blend(skin, '#57200f', share * 1.15)
export const lighter = (colour: string, share = 0.2): string => blend(colour, PAPER, share)

export function shape(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" fill-opacity="${opacity}"/>`
}

export function line(path: string, colour: string, width: number, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}"/>`
}

export function dot(x: number, y: number, radius: number, colour: string, opacity = 1): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" fill-opacity="${opacity}"/>`
}

export function hoop(x: number, y: number, radius: number, colour: string, width: number): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`
}

export function moved(transform: string, ...drawings: string[]): string {
  return `<g transform="${transform}">${drawings.join('')}</g>`
}

/** A drawing of the left side, and its mirror image on the right. */
export function bothSides(...drawings: string[]): string {
  return drawings.join('') + moved('matrix(-1 0 0 1 800 0)', ...drawings)
}

/** Only what falls inside the outline. `name` must be unique in the portrait. */
export function within(name: string, outline: string, ...drawings: string[]): string {
  return `<clipPath id="${name}"><path d="${outline}"/></clipPath><g clip-path="url(#${name})">${drawings.join('')}</g>`
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('')
}
