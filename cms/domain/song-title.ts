import type { Occasion } from './occasions.ts'

/** What a song is called until its artist names it. */
export function workingTitle(brief: { occasion: Occasion; recipientName: string }): string {
  const name = brief.recipientName.trim()
  return brief.occasion === 'memorial' ? `In memory of ${name}` : `A song for ${name}`
}
