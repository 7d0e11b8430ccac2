/** Words of a band's name that any file name may have. Single letters are no better. */
const FILLER =
  /^([a-z]|the|an|and|of|in|on|at|with|feat|ft|de|la|le|el|los|las|van|von|der|die|und|dj|mc|mr|mrs|ms|jr|band|duo|trio|quartet|music)$/

/** Lower-case words without accents: `IMG_NoraQuíllan-2` has img, nora, quillan. */
function wordsOf(text: string): string[] {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}|['’]/gu, '')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  )
}

/** The artist whom a file is named after. When two fit equally well, a person has to choose. */
export function matchArtist<Artist extends { name: string }>(
  fileName: string,
  artists: Artist[],
): Artist | undefined {
  const words = wordsOf(fileName.replace(/\.[^.]+$/, ''))
  const scores = artists.map(({ name }) => {
    const parts = wordsOf(name)
    const isWhole = words.includes(parts.join('')) || parts.every((part) => words.includes(part))
    const found = isWhole
      ? parts
      : parts.filter((part) => words.includes(part) && !FILLER.test(part))
    // A whole name beats the same number of words out of a longer one.
    return found.length && found.length + found.length / parts.length
  })
  const best = Math.max(0, ...scores)
  const first = scores.indexOf(best)
  return best > 0 && first === scores.lastIndexOf(best) ? artists[first] : undefined
}
