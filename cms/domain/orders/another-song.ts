interface Words {
  recipientName: string
  story: string
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

function wordsOf(text: string): Set<string> {
  const segments = [...segmenter.segment(text.toLowerCase())]
  return new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment))
}

/**
 * Whether someone has typed another song over an ordered one, rather than corrected it: the name
 * differs, and half of the story's words are gone. Ask it only of words that are being ordered:
 * a story that is half retyped looks the same.
 */
export function isAnotherSong(ordered: Words, now: Words): boolean {
  if (ordered.recipientName.trim() === now.recipientName.trim()) return false
  const [before, after] = [wordsOf(ordered.story), wordsOf(now.story)]
  return [...before].filter((word) => after.has(word)).length <= before.size / 2
}
