import type { Occasion } from '../catalogue/occasions.ts'

/** Follows "the song": a memorial is never "for" the person who has died. */
export function songFor(brief: { occasion: Occasion; recipientName: string }): string {
  return `${brief.occasion === 'memorial' ? 'in memory of' : 'for'} ${brief.recipientName.trim()}`
}

/** What a song is called until its artist names it. */
export function workingTitle(brief: { occasion: Occasion; recipientName: string }): string {
  const name = brief.recipientName.trim()
  return brief.occasion === 'memorial' ? `In memory of ${name}` : `A song for ${name}`
}
