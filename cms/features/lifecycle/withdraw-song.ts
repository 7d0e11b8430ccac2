import type { PayloadRequest } from 'payload'
import { queueJob } from '../../adapters/job-queue.ts'
import { SONG_STATE_LABELS } from '../../domain/making/song-states.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import { removeSample } from '../giving/song-samples/sample-consent.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { adjustShare, takeShareBack } from '../making/earnings/artist-share.ts'
import { fixShareAgain } from '../making/earnings/fix-share.ts'
import { lostChosenArtist } from '../making/offers/offer-store.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { giveRevisionBack } from '../making/revisions/revision-store.ts'
import { dropKeptDetails } from '../making/songs/kept-details.ts'
import { markSong, withLockedSong } from '../making/songs/song-store.ts'
import { alertAdmins } from '../orders/notices/alert-admins.ts'
import { moveToReopened } from '../orders/record/move-order.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { noteQueueChange } from '../site/artists/standing.ts'
import { mailWithdrawal } from './mail-withdrawal.ts'
import { mayWithdraw, planWithdrawal, type Withdrawal } from './plan-withdrawal.ts'
import { returnSurcharge } from './return-surcharge.ts'

/**
 * An admin takes back a file that should not have gone out. Downloads, keepsakes, the gift page and
 * preview links need no step here: each of them reads the file's state or the order's `song`.
 */
export function withdrawSong(
  outer: PayloadRequest,
  id: string,
  reason: string,
  seen?: Seen,
): Promise<void> {
  return withLockedSong(outer, id, async (req, before, file) => {
    if (!mayWithdraw(before, file)) {
      const state = SONG_STATE_LABELS[file.state].toLowerCase()
      throw new Refusal(409, `Only a delivered file can be withdrawn, and this one is ${state}.`)
    }
    await refuseStaleAction(req, before, 'withdraw', seen)
    const plan = await planWithdrawal(req, before, file)
    const summary = `Wrong ${file.kind} file withdrawn`
    await markSong(req, before, id, { state: 'withdrawn', note: reason })
    await addToHistory(req, before, {
      type: 'withdraw-song',
      summary,
      note: reason,
      actor: 'admin',
      internal: !plan.reachedCustomer,
    })
    await recordAudit(req, 'song.withdraw', `${summary}: order ${before.number}`)

    const order =
      file.kind === 'instrumental'
        ? await changeOrder(req, before, { instrumental: null })
        : await dropVersion(req, before, plan)
    if (file.kind === 'instrumental') await adjustShare(req, order, 'Instrumental withdrawn')
    if (order.status !== 'cancelled') await mailWithdrawal(req, order, plan, reason)
  })
}

async function dropVersion(
  req: PayloadRequest,
  before: LockedOrder,
  plan: Withdrawal,
): Promise<LockedOrder> {
  let order = await changeOrder(req, before, {
    song: plan.current?.id ?? null,
    deliveredAt: plan.deliveredAt,
    ...(plan.owedAgain && { downloadedAt: null }),
  })
  await dropKeptDetails(req, order, plan.file, plan.before)
  if (plan.revision) await giveRevisionBack(req, order, plan.revision.id)
  if (plan.owedAgain) {
    await takeShareBack(req, order)
    order = await fixShareAgain(req, order)
    if (await lostChosenArtist(req, order)) order = await returnSurcharge(req, order)
  }
  if (plan.isSample) await removeSample(req, order)
  if (plan.turnsLateRush) await queueJob(req, 'refund-late-rush', { orderId: order.id })
  if (plan.wasShipped && plan.reachedCustomer) {
    await alertAdmins(req, order, {
      kind: 'parcel-alert',
      heading: 'A parcel may hold a withdrawn song',
      detail:
        'It was shipped while the withdrawn file was the order’s song. If it was made from that file, send another and correct the tracking details.',
    })
  }
  if (!plan.owedAgain || order.status !== 'completed') return order

  // The due date stays: the promise has not been kept yet. Its alarms may have passed unraised.
  const reopened = await moveToReopened(req, order)
  await setAlarms(req, reopened)
  await noteQueueChange(req, idOf(reopened.artist))
  return reopened
}
