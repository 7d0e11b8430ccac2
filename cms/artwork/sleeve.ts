import type { SleeveArt, Theme } from '../domain/catalogue/occasions.ts'
import { OTHER } from '../domain/catalogue/song-options.ts'
import { escapeMarkup } from './markup.ts'
import {
  arches,
  bloom,
  candles,
  hills,
  type Motif,
  type Palette,
  ribbons,
  rings,
  type Roll,
  sprig,
  sunset,
  tiles,
} from './sleeve-motifs.ts'

const CREAM = '#f8eedb'
const BLUSH: Palette = {
  ground: '#f0d3c2',
  text: '#4a1a1d',
  inks: ['#c8694f', '#7c1d27', '#fbf1e0'],
}
const IVORY: Palette = {
  ground: '#f5e9d2',
  text: '#2b3a31',
  inks: ['#d9a648', '#3d5a49', '#dd9c83'],
}
const WINE: Palette = { ground: '#6d1822', text: CREAM, inks: ['#e3b565', '#d9806c', '#f2d5c4'] }
const MARIGOLD: Palette = {
  ground: '#edb445',
  text: '#2a1a14',
  inks: ['#c23f27', '#1f4a4c', '#fbf1e0'],
}
const TEAL: Palette = { ground: '#1c4649', text: CREAM, inks: ['#f0b94d', '#d9603f', '#f3dcc0'] }
const CLAY: Palette = {
  ground: '#ad4429',
  text: '#fff6e6',
  inks: ['#f3c56e', '#1c4649', '#fbf1e0'],
}
const MIDNIGHT: Palette = {
  ground: '#1d2b45',
  text: CREAM,
  inks: ['#e3b565', '#5b7ba3', '#c6d4e2'],
}
const MIST: Palette = {
  ground: '#d5dccf',
  text: '#26342e',
  inks: ['#faf4e4', '#5d7566', '#9fb0a0'],
}
const DUSK: Palette = { ground: '#3b4d4c', text: CREAM, inks: ['#ecdfc0', '#7f978b', '#5a706b'] }

type Some<T> = [T, ...T[]]

const LOOKS: Record<SleeveArt, { palettes: Some<Palette>; motifs: Some<Motif> }> = {
  rings: { palettes: [BLUSH, IVORY, WINE], motifs: [rings, arches, bloom, sunset] },
  candles: { palettes: [MARIGOLD, TEAL, CLAY], motifs: [candles, tiles, bloom, ribbons] },
  sunsets: { palettes: [WINE, BLUSH, MIDNIGHT], motifs: [sunset, rings, ribbons, arches] },
  hills: { palettes: [MIST, DUSK], motifs: [hills, sprig, sunset] },
  arches: { palettes: [MIDNIGHT, MARIGOLD], motifs: [arches, hills, tiles] },
  flowers: { palettes: [IVORY, TEAL], motifs: [bloom, sprig, tiles] },
  ribbons: { palettes: [CLAY, WINE, BLUSH], motifs: [ribbons, bloom, rings] },
  patterns: { palettes: [TEAL, CLAY, IVORY], motifs: [tiles, ribbons, hills, arches] },
}

function rollsFor(seed: string): Roll {
  let state = 2166136261
  for (const character of seed) state = Math.imul(state ^ (character.codePointAt(0) ?? 0), 16777619)
  return (min, max) => {
    state = Math.imul(state ^ (state >>> 15), 2246822507) + 1
    return min + Math.floor(((state >>> 0) / 2 ** 32) * (max - min + 1))
  }
}

const pick = <T>(options: Some<T>, roll: Roll): T =>
  options[roll(0, options.length - 1)] ?? options[0]

const TITLE_WIDTH = 344
const TITLE_HEIGHT = 100
const TITLE_SIZES = [46, 38, 30, 24]

/** An estimate in ems, since no font is at hand. East Asian letters and emoji are square. */
function widthOf(text: string): number {
  let width = 0
  for (const letter of text) {
    if (letter >= '\u2e80') width += 1.1
    else if (/[\p{Lu}mw]/u.test(letter)) width += 0.76
    else width += /[ iljtf.,']/.test(letter) ? 0.3 : 0.56
  }
  return width
}

function wrap(title: string, ems: number): string[] {
  const pieces = title
    .split(/(?<= )/)
    .flatMap((word) =>
      widthOf(word) > ems
        ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
        : word,
    )
  const lines: string[] = []
  for (const piece of pieces) {
    const last = lines.at(-1)
    if (last !== undefined && widthOf(last + piece.trimEnd()) <= ems)
      lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  return lines
}

/** Sets the title in the largest size that fits, and cuts it short only in the smallest. */
function setTitle(title: string): string {
  let size = 0
  let lines: string[] = []
  for (size of TITLE_SIZES) {
    lines = wrap(title, TITLE_WIDTH / size)
    if (lines.length * size <= TITLE_HEIGHT) break
  }
  const room = Math.floor(TITLE_HEIGHT / size)
  const spans = lines.slice(0, room).map((line, row) => {
    const cut = row === room - 1 && lines.length > room ? '…' : ''
    return `<tspan x="28" y="${Math.round(50 + size * (0.9 + row * 1.04))}">${escapeMarkup(line.trim())}${cut}</tspan>`
  })
  return `<text font-family="Fraunces,Georgia,serif" font-size="${size}">${spans.join('')}</text>`
}

function printable(text: string): string {
  return text
    .replace(/\p{Cs}/gu, '\uFFFD')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
}

/** The small spaced capitals above the title, on one line. */
function setSeries(name: string): string {
  const [line = '', more] = wrap(printable(name).toUpperCase(), 22)
  return escapeMarkup(line.trim()) + (more ? '…' : '')
}

export interface SleeveSubject {
  title: string
  theme: Theme
}

function sleeve(
  { title, theme }: SleeveSubject,
  lettering: (words: string, colour: string) => string,
): string {
  const words = printable(title)
  const roll = rollsFor(`${theme.key} ${words}`)
  const palette = pick(LOOKS[theme.art].palettes, roll)
  const picture = pick(LOOKS[theme.art].motifs, roll)(palette, roll)
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" aria-hidden="true">` +
    `<path d="M0 0h400v400H0z" fill="${palette.ground}"/>${picture}${lettering(words, palette.text)}</svg>`
  )
}

/**
 * A square record sleeve as SVG, always the same for the same song. It is safe to put into a page,
 * any number of times: it has no ids and no styles. It is decoration, so name the song beside it.
 */
export function drawSleeve(song: SleeveSubject): string {
  const series = setSeries(song.theme.key === OTHER ? 'One of one' : song.theme.name)
  return sleeve(
    song,
    (words, colour) =>
      `<g fill="${colour}"><text x="29" y="36" font-family="Instrument Sans Variable,Arial,sans-serif" font-size="11" font-weight="600" letter-spacing="2.5">${series}</text>${setTitle(words)}</g>`,
  )
}

/** The same with the song's waveform in place of its title: a server may have no font for a script. */
export function drawWordlessSleeve(song: SleeveSubject, peaks: number[]): string {
  const bars = peaks.map((peak, index) => {
    const half = Math.max(1, Math.round(peak * 0.36))
    return `M${(28 + ((index + 0.5) * TITLE_WIDTH) / peaks.length).toFixed(1)} ${80 - half}v${half * 2}`
  })
  return sleeve(
    song,
    (_, colour) =>
      `<path d="${bars.join('')}" stroke="${colour}" stroke-width="2.4" stroke-linecap="round"/>`,
  )
}
