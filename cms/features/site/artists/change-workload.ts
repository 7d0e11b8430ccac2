import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { type DaysAway, tidyTimeAway, timeAwayProblem } from '../../../domain/artists/time-away.ts'
import type { WorkloadChange } from '../../../domain/artists/workload.ts'
import { isSame } from '../../../domain/values/is-same.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { Refusal } from '../../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../../http/refuse-stale.ts'
import { lockName } from '../../../http/transaction.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { artistWorkloads, workloadOf } from './standing.ts'

const STALE_TIME_AWAY =
  'Meanwhile the time away was changed somewhere else. Please look at it, and try again.'

/** A time that was saved earlier and is now over is dropped. A new one that is over is a slip. */
async function checkTimeAway(
  req: PayloadRequest,
  wanted: DaysAway[],
  stored: DaysAway[],
): Promise<DaysAway[]> {
  const today = plainDay(new Date(), (await shopTimeZone(req)) ?? 'UTC')
  for (const days of wanted) {
    const problem = !stored.some((each) => isSame(each, days)) && timeAwayProblem(days, today)
    if (problem) throw new Refusal(400, problem, { field: 'timeAway' })
  }
  return tidyTimeAway(wanted.filter(({ to }) => to >= today))
}

export async function changeWorkload(
  req: PayloadRequest,
  artistId: string,
  { seen, ...change }: WorkloadChange,
): Promise<void> {
  if (Object.values<unknown>(change).every((value) => value === undefined)) return
  if (seen || change.timeAway) {
    await lockName(req, `workload of ${artistId.toLowerCase()}`)
    const current = await workloadOf(req, artistId)
    if (change.timeAway)
      change.timeAway = await checkTimeAway(req, change.timeAway, current.timeAway)
    refuseStale(seen, current, {
      wanted: change,
      explain: (field) =>
        field === 'timeAway' ? STALE_TIME_AWAY : changedElsewhere(current[field]),
    })
  }
  await database(req)
    .insert(artistWorkloads)
    .values({ artistId, ...change })
    .onConflictDoUpdate({ target: artistWorkloads.artistId, set: change })
  await raiseContentVersion(req)
  await queueJob(req, 'match-again', {})
}
