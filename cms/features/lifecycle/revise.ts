import type { PayloadRequest } from 'payload'
import { type Revision, revisionStanding } from '../../domain/making/revisions.ts'
import { formatClock } from '../../domain/values/clock.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { describeMiss } from '../making/brief/describe-miss.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { mailRevision } from '../making/revisions/mail-revision.ts'
import { openRevision, readRevisions } from '../making/revisions/revision-store.ts'
import { moveToRevising } from '../orders/record/move-order.ts'
import { requireCustomer } from '../orders/record/order-access.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { noteQueueChange } from '../site/artists/standing.ts'

interface RevisionRequest {
  actor: Revision['askedBy']
  text: string
  atSeconds?: number | null
  /** Uses up no allowance. An admin's free one can come after the window too. */
  free?: boolean
  missed?: string | null
  seen?: Seen
}

async function checkMoment(req: PayloadRequest, order: Order, atSeconds: number): Promise<void> {
  const id = idOf(order.song) ?? ''
  const { seconds } = await req.payload.findByID({
    collection: 'songs',
    id,
    select: { seconds: true },
    req,
  })
  if (atSeconds <= Math.ceil(seconds ?? 0)) return
  throw new Refusal(400, `The song ends at ${formatClock(seconds ?? 0)}`, { field: 'atSeconds' })
}

/** The customer asks for a change. The order is in progress again, with a new due date. */
export function requestRevision(
  outer: PayloadRequest,
  orderId: string,
  { actor, atSeconds: moment = null, missed, seen, ...asked }: RevisionRequest,
): Promise<Order> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const earlier = await readRevisions(req, orderId)
    const text = missed ? `${describeMiss(order, earlier, missed)}\n${asked.text}` : asked.text
    const free = Boolean(asked.free || missed)
    const { refusal } = revisionStanding(order, earlier, new Date())
    const waived =
      refusal?.code === 'none_left' || (refusal?.code === 'window_closed' && actor === 'admin')
    if (refusal && !(free && waived))
      throw new Refusal(409, refusal.message, { code: refusal.code })
    requireCustomer(order)
    await refuseStaleAction(req, order, 'revise', seen)
    const atSeconds = moment === null ? null : Math.floor(moment)
    if (atSeconds !== null) await checkMoment(req, order, atSeconds)

    await openRevision(req, order, { text, atSeconds, free, askedBy: actor })
    const revised = await moveToRevising(req, order, actor)
    await setAlarms(req, revised)
    await noteQueueChange(req, idOf(revised.artist))
    await mailRevision(req, revised, { text, atSeconds })
    return revised
  })
}
