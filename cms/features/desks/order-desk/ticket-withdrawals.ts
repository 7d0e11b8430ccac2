import type { PayloadRequest } from 'payload'
import type { TicketAction } from '../../../domain/desks/order-ticket.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import type { Order } from '../../../payload-types.ts'
import { mayWithdraw, planWithdrawal, type Withdrawal } from '../../lifecycle/plan-withdrawal.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { songsOf } from '../../making/songs/song-store.ts'
import type { TicketPart } from './ticket-part.ts'

function warningOf(order: Order, plan: Withdrawal): string {
  const { file, owedAgain, current } = plan
  const goesBack = file.kind === 'song' && current && current.createdAt < file.createdAt
  const passedOn = file.kind === 'song' && !goesBack && Boolean(current?.keptDetails?.length)
  const reopens = file.kind === 'song' && order.status === 'completed'
  return [
    `“${file.title}”, uploaded as ${file.originalName}, leaves the customer’s downloads, the gift page and preview links for good.`,
    owedAgain &&
      (reopens
        ? 'The order goes back in progress, with the due date that it had.'
        : `The ${file.kind} is owed again.`),
    goesBack && 'The version before it becomes the song again.',
    goesBack &&
      order.status === 'completed' &&
      'If you have the right file, use Replace the file instead.',
    passedOn && 'A title or lyrics that a later version took over from it go too.',
    plan.revision && 'The customer gets back the revision that it cost.',
    plan.isSample && 'Its sample leaves the library.',
    plan.turnsLateRush && 'The rush order then counts as delivered late.',
    plan.wasShipped && 'The parcel was shipped with this song, and may need to be sent again.',
    plan.reachedCustomer && 'The customer is told by mail.',
  ]
    .filter(Boolean)
    .join(' ')
}

function withdrawAction(order: Order, plan: Withdrawal, seen: Seen): TicketAction {
  return {
    label: `Withdraw ${plan.name}`,
    path: `/api/songs/${plan.file.id}/withdraw`,
    body: { seen },
    warning: warningOf(order, plan),
    fields: [
      {
        name: 'reason',
        label: 'Reason',
        kind: 'paragraph',
        hint: 'The artist can read this. The customer cannot.',
      },
    ],
    danger: true,
    done: 'The file is withdrawn',
  }
}

/** A button for each file that has reached the customer. */
export async function withdrawalsPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const delivered = (await songsOf(req, order)).filter((file) => mayWithdraw(order, file))
  const plans = await Promise.all(delivered.map((file) => planWithdrawal(req, order, file)))
  const seen = await seenFor(req, order, 'withdraw')
  return { actions: plans.map((plan) => withdrawAction(order, plan, seen)) }
}
