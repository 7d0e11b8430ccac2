const [PAPER, SAND, INK, WINE, BRASS] = ['#f7f1e6', '#dfd2bc', '#211815', '#58131c', '#d3ab5c']

const box = (x: number, y: number, width: number, height: number, fill = SAND): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="1" fill="${fill}"/>`
const dot = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`
const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

const ground = (fill: string): string => box(0, 0, 60, 40, fill)
const title = box(6, 5, 22, 3, INK)
const thirds = (draw: (x: number) => string): string => times(3, (n) => draw(6 + n * 17))
const invitation = ground(WINE) + box(14, 12, 32, 4, PAPER) + box(23, 23, 14, 5, BRASS)

const SKETCHES = {
  hero: ground(WINE) + box(6, 12, 22, 5, PAPER) + box(6, 23, 12, 4, BRASS) + dot(44, 20, 11, INK),
  richText: box(14, 7, 22, 3, INK) + times(5, (n) => box(14, 14 + n * 4, n < 4 ? 32 : 18, 1.5)),
  picture: `${box(8, 6, 44, 28)}${dot(41, 14, 3, BRASS)}<path d="M8 34l14-16 9 10 5-5 12 11z" fill="${WINE}"/>`,
  video: `${box(8, 6, 44, 28, INK)}<path d="M26 14l11 6-11 6z" fill="${BRASS}"/>`,
  samples:
    ground(INK) + times(3, (n) => box(6, 6 + n * 10, 8, 8, BRASS) + box(18, 9 + n * 10, 36, 2)),
  artists: title + thirds((x) => box(x, 13, 14, 20) + dot(x + 7, 21, 4, WINE)),
  reviews:
    title + thirds((x) => box(x, 13, 14, 20) + times(5, (n) => dot(x + 3 + n * 2, 17, 0.8, WINE))),
  pricing: thirds((x) => box(x, 8, 14, 24, x === 23 ? INK : SAND) + box(x + 3, 25, 8, 3, BRASS)),
  faq: title + times(3, (n) => box(6, 15 + n * 7, 38, 2) + dot(52, 16 + n * 7, 1.5, WINE)),
  callToAction: invitation,
  closing: invitation,
  steps: title + thirds((x) => dot(x + 7, 20, 6, BRASS) + box(x, 30, 14, 2)),
  occasions: title + thirds((x) => box(x, 13, 14, 20) + box(x + 3, 16, 8, 8, WINE)),
  figures: thirds((x) => box(x + 2, 15, 10, 5, INK) + box(x, 23, 14, 2)),
  ideas:
    title + thirds((x) => box(x, 15, 14, 1, BRASS) + times(3, (n) => box(x, 19 + n * 4, 14, 1.5))),
}

export type BlockKind = keyof typeof SKETCHES

/** The small picture by which staff choose a kind of section. */
export function sketchOf(kind: BlockKind): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">${ground(PAPER)}${SKETCHES[kind]}</svg>`
  return `data:image/svg+xml;base64,${btoa(svg)}`
}
