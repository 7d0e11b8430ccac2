import { INK, type Palette, PAPER } from '../domain/site/palette.ts'

const svg = (width: number, height: number, inside: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" fill="none">${inside}</svg>`

const rings = (x: number, y: number, radii: number[], look: string): string =>
  `<g ${look}>${radii.map((r) => `<circle cx="${x}" cy="${y}" r="${r}"/>`).join('')}</g>`

const series = (count: number, first: number, step: number): number[] =>
  Array.from({ length: count }, (_, at) => first + at * step)

/** The icon of a shop that has no logo. */
export function drawRecordMark({ mark }: Palette): string {
  return svg(
    32,
    32,
    `<circle cx="16" cy="16" r="16" fill="${INK}"/><path d="M4.5 16A11.5 11.5 0 0 1 16 4.5M27.5 16A11.5 11.5 0 0 1 16 27.5" stroke="${PAPER}" stroke-linecap="round"/><circle cx="16" cy="16" r="7" fill="${mark}"/><circle cx="16" cy="16" r="1.5" fill="${PAPER}"/>`,
  )
}

export const SOCIAL_SIZE = { width: 1200, height: 630 }
/** Where a logo goes on the picture below. */
export const SOCIAL_LOGO = { left: 305, top: 200, width: 340, height: 230 }

/**
 * A record half out of its sleeve, for link previews. It has no words, since a server may have no
 * font for them. Given a `cover` colour, the sleeve is left bare for a logo.
 */
export function drawSocialPicture(palette: Palette, cover?: string): string {
  const { band, label, highlight, accent, mark } = palette
  const motif = [
    rings(413, 335, series(9, 50, 11), `stroke="${mark}" stroke-width="5.5"`),
    rings(537, 295, series(9, 50, 11), `stroke="${accent}" stroke-width="5.5"`),
  ]
  const parts = [
    `<path d="M0 0h1200v630H0z" fill="${band}"/>`,
    rings(
      600,
      315,
      series(19, 240, 26),
      `stroke="${PAPER}" stroke-opacity=".06" stroke-width="1.5"`,
    ),
    rings(750, 315, [218], 'fill="#14100f"'),
    rings(750, 315, series(22, 96, 5.4), 'stroke="#2e2827" stroke-width="1.6"'),
    `<path d="M750 315 862 128a218 218 0 0 1 70 67z" fill="#fff" fill-opacity=".07"/>`,
    rings(750, 315, [82], `fill="${label}"`),
    rings(750, 315, [70], `stroke="${highlight}" stroke-width="2"`),
    rings(750, 315, [6], 'fill="#14100f"'),
    `<rect x="251" y="94" width="462" height="462" rx="6" fill="#000" fill-opacity=".25"/>`,
    `<rect x="245" y="85" width="460" height="460" rx="4" fill="${cover ?? PAPER}"/>`,
    `<path d="M251 85v460" stroke="#000" stroke-opacity=".08" stroke-width="3"/>`,
    ...(cover
      ? [rings(475, 315, [212], `stroke="${mark}" stroke-opacity=".35" stroke-width="2"`)]
      : motif),
  ]
  return svg(SOCIAL_SIZE.width, SOCIAL_SIZE.height, parts.join(''))
}
