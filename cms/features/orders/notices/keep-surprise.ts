import type { Order } from '../../../payload-types.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

/** Longer than any inbox or lock screen shows, so that none reaches the words below it. */
const NEUTRAL_PREVIEW =
  'There is an update on your order. As you asked, the details are only further down in this message, where a notification or a glance at your inbox does not show them. Please open it and read on when you have a moment to yourself.'

/**
 * What can be read without opening the mail names neither the song nor the person it is for. The
 * sleeve goes too, since an inbox shows attached pictures in its list.
 */
export function keepSurprise(order: Order, mail: NewMail): NewMail {
  if (!order.surprise) return mail
  const subject = `An update on order ${order.number}`
  return { ...mail, subject, preview: NEUTRAL_PREVIEW, song: undefined }
}
