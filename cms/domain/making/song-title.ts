import type { Theme } from '../catalogue/occasions.ts'

export interface Dedication {
  theme: Pick<Theme, 'quiet'>
  recipientName: string
}

/** Follows "the song": a memorial is never "for" the person who has died. */
export function songFor({ theme, recipientName }: Dedication): string {
  return `${theme.quiet ? 'in memory of' : 'for'} ${recipientName.trim()}`
}

/** What a song is called until its artist names it. */
export function workingTitle({ theme, recipientName }: Dedication): string {
  return `${theme.quiet ? 'In memory of' : 'A song for'} ${recipientName.trim()}`
}
