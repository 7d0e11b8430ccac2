import { randomBytes } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import type { ShareRequest } from '../../../domain/giving/gift-forms.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { actorFor, requireCustomer } from '../../orders/record/order-access.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { endExample } from './example-gift.ts'
import { changeGift, isLocked, readGift } from './gift-store.ts'
import { mailGiftWhenDue } from './mail-gift.ts'

/** 144 bits: beyond guessing, and still short enough for a QR code that scans from a small card. */
function newToken(): string {
  return randomBytes(18).toString('base64url')
}

export function requireShareable(req: PayloadRequest, order: Order): void {
  actorFor(req, order)
  requireCustomer(order)
  if (order.status === 'pending')
    throw new Refusal(409, 'A song can be shared once it is paid for.')
  if (order.status === 'cancelled') {
    throw new Refusal(409, 'This order was cancelled, so its song cannot be shared.')
  }
}

/** Makes the link if there is none. One that exists stays, as it may be on a printed card. */
export async function shareGift(
  req: PayloadRequest,
  order: LockedOrder,
  { revealAt, ...choices }: ShareRequest,
): Promise<void> {
  requireShareable(req, order)
  await changeGift(req, order, {
    ...choices,
    ...(revealAt !== undefined && { revealAt: revealAt ? new Date(revealAt) : null }),
    token: (await readGift(req, order))?.token ?? newToken(),
  })
  await mailGiftWhenDue(req, order)
  if (revealAt && isLocked({ revealAt: new Date(revealAt) })) await endExample(req, order)
}

export async function renewLink(req: PayloadRequest, order: LockedOrder): Promise<void> {
  requireShareable(req, order)
  await changeGift(req, order, { token: newToken(), mailedLinkClosed: true })
  await endExample(req, order)
}

/** The words, photos and message are kept for a later link. A mail that is still waiting is not. */
export async function revokeLink(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const gift = await readGift(req, order)
  if (!gift) return
  await changeGift(req, order, {
    token: null,
    mailedLinkClosed: true,
    ...(!gift.mailedAt && { mailName: null, mailAddress: null }),
  })
  await endExample(req, order)
}
