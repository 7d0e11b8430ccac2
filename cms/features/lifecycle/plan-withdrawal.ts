import type { PayloadRequest } from 'payload'
import type { Revision } from '../../domain/making/revisions.ts'
import { isDelivered } from '../../domain/orders/order-moves.ts'
import { isLateRush } from '../../domain/payments/late-rush.ts'
import type { Order, Song } from '../../payload-types.ts'
import { sampleOf } from '../giving/song-samples/sample-consent.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { readRevisions } from '../making/revisions/revision-store.ts'
import { versionsOf } from '../making/songs/song-store.ts'

/** What withdrawing a file does. The ticket announces it, the action does it and the mails report it. */
export interface Withdrawal {
  file: Song
  /** Such as "version 2" or "the instrumental", as the customer knew it. */
  name: string
  /** Whether the customer can get the file now. */
  reachedCustomer: boolean
  /** Whether the order owes a file of this kind in its place. */
  owedAgain: boolean
  /** The version before this one. */
  before?: Song
  /** The order's song afterwards. */
  current?: Song
  /** The order's first delivery afterwards, since a wrong file was none. */
  deliveredAt: string | null
  turnsLateRush: boolean
  /** The revision that was spent on the file. */
  revision?: Revision
  isSample: boolean
  wasShipped: boolean
}

function deliveryOf(song: Song): string {
  return song.deliveredAt ?? song.createdAt
}

/** A song that was replaced has left the order, but may have left its words there and a copy with the customer. */
export function mayWithdraw(order: Order, { state, kind, deliveredAt }: Song): boolean {
  const wasReplaced = state === 'replaced' && kind === 'song' && Boolean(deliveredAt && order.song)
  return state === 'delivered' || wasReplaced
}

/** For a file that may be withdrawn. */
export async function planWithdrawal(
  req: PayloadRequest,
  order: Order,
  file: Song,
): Promise<Withdrawal> {
  const live = order.status !== 'cancelled'
  const versions = await versionsOf(req, order)
  const current = versions.findLast(({ id }) => id !== file.id)
  const plan: Withdrawal = {
    file,
    name: 'the instrumental',
    reachedCustomer: isDelivered(order),
    owedAgain: live,
    current,
    deliveredAt: order.deliveredAt ?? null,
    turnsLateRush: false,
    isSample: false,
    wasShipped: false,
  }
  if (file.kind === 'instrumental') return plan
  if (file.state === 'replaced') {
    const before = versions.findLast(({ createdAt }) => createdAt < file.createdAt)
    return { ...plan, name: 'the replaced file', owedAgain: false, before }
  }

  const index = versions.findIndex(({ id }) => id === file.id)
  const next = versions[index + 1]
  const wasCurrentAt = (time: string | undefined): boolean =>
    time !== undefined && deliveryOf(file) <= time && !(next && deliveryOf(next) <= time)
  const deliveredAt = live && index === 0 ? (next ? deliveryOf(next) : null) : plan.deliveredAt
  // One revision stands between each two versions. The file cost the one after it, or else the one
  // that it answered.
  const standing = (await readRevisions(req, order.id)).filter(({ givenBackAt }) => !givenBackAt)
  return {
    ...plan,
    name: versions.length > 1 ? `version ${index + 1}` : 'the song',
    owedAgain: live && !current,
    before: versions[index - 1],
    deliveredAt,
    turnsLateRush: !isLateRush(order) && isLateRush({ ...order, deliveredAt }),
    revision: live ? standing.slice(0, index + 1).at(-1) : undefined,
    isSample: wasCurrentAt((await sampleOf(req, order))?.createdAt),
    wasShipped: wasCurrentAt((await readShipment(req, order.id))?.shippedAt),
  }
}
