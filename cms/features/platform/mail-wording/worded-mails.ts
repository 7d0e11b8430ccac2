/** Each reference, and what it stands for. No price or date is among them: the shop states those. */
export const MAIL_REFERENCES = {
  'brand name': 'The shop’s name',
  'support address': 'The support address',
  'customer name': 'The customer’s full name',
  'order number': 'The number of the order',
  recipient: 'Whom the song is for',
  'song title': 'The song’s title',
  artist: 'The artist who made it',
  'applicant name': 'The name on the application',
}
export type MailReference = keyof typeof MAIL_REFERENCES

const SHOP: MailReference[] = ['brand name', 'support address']
const ORDER: MailReference[] = ['customer name', 'order number', 'recipient', ...SHOP]
const SONG: MailReference[] = ['song title', 'artist', ...ORDER]

interface Worded {
  sentWhen: string
  references: MailReference[]
  /** The shop's first paragraph holds a promise or a sum, so an opening goes above it. */
  keepsFirst?: true
  /** No order depends on it, so staff can switch it off. */
  followsUp?: true
}

/**
 * The mails that staff can reword, by their kind. Each has a row in `mail-wordings`, from a
 * migration. Warnings about an account, apologies and corrections are left out on purpose.
 */
export const WORDED_MAILS = {
  // It quotes no name, since whoever typed one may not be the owner of the address.
  'link-signup': { sentWhen: 'Someone signs up', references: SHOP },
  receipt: { sentWhen: 'An order is paid', references: ORDER },
  memory: { sentWhen: 'A relative shares a memory', references: ORDER, keepsFirst: true },
  'message-notice': {
    sentWhen: 'The artist or the shop writes',
    references: ORDER,
    keepsFirst: true,
  },
  'artist-changed': {
    sentWhen: 'The order goes to another artist',
    references: ORDER,
    keepsFirst: true,
  },
  'work-begun': { sentWhen: 'That other artist begins', references: ORDER, keepsFirst: true },
  'lyrics-ready': { sentWhen: 'Lyrics are sent for approval', references: ORDER, keepsFirst: true },
  'lyrics-reminder': { sentWhen: 'Half the time for reading has passed', references: ORDER },
  'lyrics-changes-received': { sentWhen: 'The customer asks for other lyrics', references: ORDER },
  'lyrics-lapsed': { sentWhen: 'The time for reading runs out', references: ORDER },
  'song-ready': { sentWhen: 'The song is delivered', references: SONG },
  'revision-received': {
    sentWhen: 'The customer asks for a change',
    references: ORDER,
    keepsFirst: true,
  },
  'revised-song-ready': { sentWhen: 'A new version is delivered', references: SONG },
  'instrumental-ready': { sentWhen: 'The instrumental follows the song', references: ORDER },
  'parcel-shipped': { sentWhen: 'A CD or a print is posted', references: ORDER },
  'gift-thanks': { sentWhen: 'The recipient says thank you', references: ORDER },
  cancellation: { sentWhen: 'A paid order is cancelled', references: ORDER },
  refund: { sentWhen: 'Money has been paid back', references: ORDER, keepsFirst: true },
  'unfinished-order': {
    sentWhen: 'An order has been left unpaid for a day, if the customer asked for this',
    references: ['customer name', 'recipient', ...SHOP],
    followsUp: true,
  },
  'review-request': {
    sentWhen: 'Two days have passed since a gift was first played',
    references: SONG,
    followsUp: true,
  },
  'next-year': {
    sentWhen: 'Next year’s date is some weeks away, if the customer asked for this',
    references: ORDER,
    followsUp: true,
  },
  'application-received': { sentWhen: 'An artist applies', references: SHOP },
  'application-declined': {
    sentWhen: 'An admin declines an application',
    references: ['applicant name', ...SHOP],
  },
} satisfies Record<string, Worded>
export type WordedMail = keyof typeof WORDED_MAILS

export function isWorded(kind: unknown): kind is WordedMail {
  return typeof kind === 'string' && Object.hasOwn(WORDED_MAILS, kind)
}

export function rulesOf(mail: WordedMail): Worded {
  return WORDED_MAILS[mail]
}

export function canBeSwitchedOff(mail: unknown): boolean {
  return isWorded(mail) && Boolean(rulesOf(mail).followsUp)
}

export const WORDING_LIMITS = { subject: 120, opening: 1000 }
