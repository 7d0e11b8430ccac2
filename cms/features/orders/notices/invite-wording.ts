import type { Order } from '../../../payload-types.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { isWorded } from '../../platform/mail-wording/worded-mails.ts'

/** A mail to a customer. `wordedAs` is for a variant of its kind; null keeps staff's words out. */
export type CustomerMail = NewMail & { wordedAs?: string | null }

/** An order, or a draft, which has no number yet. */
export interface WordedSong extends Pick<Order, 'recipientName' | 'surprise'> {
  theme: { quiet: boolean }
  number?: string
}

/**
 * Lets the staff's wording into a mail about this order. Words for everyone may be too cheerful
 * for someone who is grieving, and a surprise gets none that would give it away.
 */
export function inviteWording(
  order: WordedSong,
  customerName: string | null,
  { wordedAs, ...mail }: CustomerMail,
): NewMail {
  const name = wordedAs === undefined ? mail.kind : wordedAs
  if (!isWorded(name) || order.theme.quiet) return mail
  const telling = {
    recipient: order.recipientName,
    'song title': mail.song?.title,
    artist: mail.song?.artist,
  }
  const values = {
    'customer name': customerName ?? undefined,
    'order number': order.number,
    ...(!order.surprise && telling),
  }
  return { ...mail, wording: { mail: name, values, keepsSubject: Boolean(order.surprise) } }
}
