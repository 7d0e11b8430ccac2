import type { PayloadRequest } from 'payload'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { addToHistory } from '../record/order-history.ts'
import type { LockedOrder } from '../record/order-store.ts'

interface Alert {
  kind: string
  heading: string
  /** What happened, and what to do about it. */
  detail: string
}

/** What a peak or an outage brings by the hundred. An alert about money always comes by itself. */
const MAY_BE_GATHERED = /^(due-|(unassigned|no-time|no-login|login-gone|place-gone|check)-alert$)/

/** Mails every admin, in a digest if there are many, and leaves the same words in the order's history for admins alone. */
export async function alertAdmins(
  req: PayloadRequest,
  order: LockedOrder,
  { kind, heading, detail }: Alert,
): Promise<void> {
  await addToHistory(req, order, {
    type: kind,
    summary: heading,
    note: detail,
    actor: 'shop',
    internal: true,
  })
  await mailAdmins(req, {
    kind,
    order: order.id,
    subject: `${heading}: order ${order.number}`,
    heading,
    paragraphs: [detail],
    digestAs: MAY_BE_GATHERED.test(kind) ? order.number : undefined,
    action: { label: `Open order ${order.number}`, path: `/cms/collections/orders/${order.id}` },
  })
}
