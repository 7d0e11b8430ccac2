import type { Theme } from '../../../cms/domain/catalogue/occasions.ts'

const GIFT = {
  panel: 'Give the song',
  link: 'Gift link',
  create: 'Create Gift Link',
  copy: 'Copy Gift Link',
  fold: 'Dedication and reveal',
  time: 'Reveal at',
  save: 'Save Gift Page',
  saved: 'The gift page is saved',
  mailLater: 'Mail It at the Reveal',
  then: 'At the reveal',
  setTime: 'set a reveal',
}
export type Wording = typeof GIFT

const MEMORIAL: Wording = {
  panel: 'Share the song',
  link: 'Link to the song',
  create: 'Create Link',
  copy: 'Copy Link',
  fold: 'Dedication and opening time',
  time: 'Opens at',
  save: 'Save Page',
  saved: 'The page is saved',
  mailLater: 'Mail It When It Opens',
  then: 'When the page opens',
  setTime: 'set an opening time',
}

/** A memorial song is not a gift, and its opening is no reveal. */
export function wordingFor({ theme }: { theme: Theme }): Wording {
  return theme.quiet ? MEMORIAL : GIFT
}
