import { type PayloadRequest, ValidationError } from 'payload'
import { queueJob } from '../../../adapters/job-queue.ts'
import type { Schedule, Scheduled } from './schedule.ts'

/** The form counts in minutes, so the present minute is not yet past. */
const GRACE_MS = 60_000

function refuse(path: keyof Schedule, label: string, message: string): never {
  throw new ValidationError({ errors: [{ path, label, message }] })
}

/** A form that was left open past its time would otherwise put half an edit on the site. */
function refusePastTimes({ publishAt, unpublishAt }: Schedule): void {
  const isPast = (moment?: string | null): boolean =>
    Boolean(moment) && Date.parse(String(moment)) < Date.now() - GRACE_MS
  const message = 'That time has passed. Choose a later one, or clear it.'
  if (isPast(publishAt)) refuse('publishAt', 'Publish later', message)
  if (isPast(unpublishAt)) refuse('unpublishAt', 'Unpublish later', message)
}

/** A save that names a time to publish is a draft until then, whatever else it asks for. */
export function holdUntilItsTime(args: { draft?: boolean; data?: Schedule }): void {
  refusePastTimes(args.data ?? {})
  if (!args.data?.publishAt) return
  args.draft = true
  args.data = { ...args.data, _status: 'draft' }
}

/** Publishing by hand ends the wait. */
export function settleSchedule({ data }: { data: Schedule }): Schedule {
  if (data._status === 'published') return { ...data, publishAt: null }
  const { publishAt, unpublishAt } = data
  if (publishAt && unpublishAt && Date.parse(unpublishAt) <= Date.parse(publishAt)) {
    refuse('unpublishAt', 'Unpublish later', 'This must be after the time to publish.')
  }
  return data
}

/** A job for a time that has since been changed finds nothing due, so none is ever withdrawn. */
export async function queueSchedule(
  req: PayloadRequest,
  item: Scheduled,
  { publishAt, unpublishAt }: Schedule,
): Promise<void> {
  for (const moment of [publishAt, unpublishAt]) {
    if (moment) await queueJob(req, 'keep-schedule', item, { startAfter: new Date(moment) })
  }
}
