import { clampChroma, formatHex, oklch, parse, wcagContrast } from 'culori'
import { OXBLOOD, type Palette, PAPER } from '../../../domain/site/palette.ts'

/** More than the 4.5 that WCAG asks, because links also stand on tints and on paler bands. */
const CONTRAST = 7
/** Hues, in degrees. A darkened yellow is mud, so it leans to bronze, and a lime leans to moss. */
const [BRONZE, YELLOW_END, MOSS] = [68, 114, 138]

/** Reads `#0f6b6f`, `0F6B6F`, `teal` or `rgb(15 107 111)`. Gives hex, or null for anything else. */
export function readColour(typed: string): string | null {
  const colour = parse(typed.trim().toLowerCase())
  return colour ? formatHex(colour) : null
}

const shade = (l: number, c: number, h: number): string =>
  formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'))

/** Moves the lightness by `step` until text of this colour can be read on `ground`. */
function legibleOn(ground: string, step: number, l: number, c: number, h: number): number {
  const isLegible = wcagContrast(shade(l, c, h), ground) >= CONTRAST
  return isLegible ? l : legibleOn(ground, step, l + step, c, h)
}

/**
 * Keeps the colour's hue and chooses each lightness, so that any colour gives legible pages. One
 * that is too pale for text on paper appears as itself on the dark bands, in place of brass.
 */
export function makePalette(typed: string | null | undefined): Palette {
  const hex = readColour(typed ?? '') ?? OXBLOOD.accent
  const own = oklch(hex)
  if (!own || hex === OXBLOOD.accent) return OXBLOOD

  const { l, c, h = 0 } = own
  const isPale = l > 0.72 && c > 0.03
  const isYellow = h > BRONZE && h <= YELLOW_END
  const hue = isYellow ? BRONZE : h > YELLOW_END && h < MOSS ? MOSS : h
  const chroma = Math.min(isPale ? c * 1.4 : c, 0.15)
  const bandChroma = Math.min(chroma * 0.78, isYellow ? 0.028 : 0.09)
  const bandL = isYellow ? 0.27 : 0.31
  const band = shade(bandL, bandChroma, hue)
  const accentL = legibleOn(PAPER, -0.01, Math.min(Math.max(l, 0.3), 0.48), chroma, hue)
  const highlightL = legibleOn(band, 0.01, Math.max(l, 0.8), c, h)
  const ornament = (dark: number): string =>
    isPale ? shade(Math.min(l, dark + 0.3), chroma, h) : shade(dark, Math.min(c * 1.2, 0.17), h)

  return {
    accent: shade(accentL, chroma, hue),
    accentDeep: shade(accentL - 0.08, chroma * 0.8, hue),
    band,
    bandCard: shade(bandL - 0.045, bandChroma * 0.83, hue),
    bandEdge: shade(0.67, bandChroma * 0.65, hue),
    bandLine: shade(bandL + 0.13, bandChroma, hue),
    bandMuted: shade(0.885, Math.min(bandChroma, 0.025), hue),
    highlight: isPale ? shade(highlightL, c, h) : OXBLOOD.highlight,
    highlightPale: isPale
      ? shade(Math.min(highlightL + 0.06, 0.98), c * 0.6, h)
      : OXBLOOD.highlightPale,
    mark: ornament(0.56),
    label: ornament(0.47),
    ribbon: ornament(0.5),
  }
}
