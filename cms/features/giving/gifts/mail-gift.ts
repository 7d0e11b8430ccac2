import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../../adapters/job-queue.ts'
import { GIFT_LIMITS } from '../../../domain/giving/gift.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { customerName } from '../../orders/notices/customer-name.ts'
import { type LockedOrder, withOrderIfAny } from '../../orders/record/order-store.ts'
import { type NewMail, queueMail } from '../../platform/mail/queue-mail.ts'
import { changeGift, isLocked, readGift } from './gift-store.ts'
import type { GiftRow } from './gifts-table.ts'
import { readMailing } from './read-mailing.ts'

function giftMail(order: Order, gift: GiftRow, giver: string): NewMail {
  const what = order.theme.quiet ? `a song ${songFor(order)}` : 'a song'
  return {
    kind: 'gift',
    order: order.id,
    subject: `${giver} has sent you ${what}`,
    heading: `For ${gift.mailName}`,
    paragraphs: [
      `${giver} had ${what} written and recorded, and asked us to bring it to you.`,
      order.song
        ? 'It is there whenever you have a quiet minute.'
        : 'It is still being made, and will be on this page as soon as it is finished.',
    ],
    action: { label: 'Open the song', path: `/song/${gift.token}` },
    footnote: 'You need no account, and we use your address for nothing else.',
  }
}

/** Mails the link now, or sets a timer for the reveal. */
export async function mailGiftWhenDue(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const gift = await readGift(req, order)
  if (!gift?.token || !gift.mailAddress || gift.mailedAt || order.status === 'cancelled') return
  if (gift.revealAt && isLocked(gift)) {
    return queueJob(req, 'mail-gift', { orderId: order.id }, { startAfter: gift.revealAt })
  }
  const giver = gift.signature || (await customerName(req, order)) || 'Someone'
  await queueMail(req, gift.mailAddress, giftMail(order, gift, giver))
  await changeGift(req, order, { mailedAt: new Date(), mailedLinkClosed: false })
}

export const mailGift: QueuedJob<'mail-gift'> = {
  name: 'mail-gift',
  run: (req, { orderId }) => withOrderIfAny(req, orderId, mailGiftWhenDue),
}

/** Names whom the link goes to, or with null calls the mail off. Nobody gets one link twice. */
export async function addressGift(
  req: PayloadRequest,
  order: LockedOrder,
  person: { name: string; email: string } | null,
): Promise<void> {
  const gift = await readGift(req, order)
  if (!gift?.token || order.status === 'cancelled') {
    throw new Refusal(409, 'Please make the link first.')
  }
  const { mail, mailsLeft } = await readMailing(req, order, gift)
  if (mail?.sentAt && !person) throw new Refusal(409, 'That mail has already been sent.')
  if (mail?.sentAt && !mail.problem && mail.email === person?.email) {
    throw new Refusal(409, 'We have already mailed this link to that address.', { field: 'email' })
  }
  if (person && mailsLeft === 0) {
    throw new Refusal(
      409,
      `We mail a song’s link up to ${GIFT_LIMITS.mails} times. Please copy it and send it yourself.`,
    )
  }
  await changeGift(req, order, {
    mailedAt: null,
    mailName: person?.name ?? null,
    mailAddress: person?.email ?? null,
  })
  await mailGiftWhenDue(req, order)
}
