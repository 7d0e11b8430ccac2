import { APIError, type PayloadRequest, ValidationError } from 'payload'
import type { Job } from '../../../adapters/job-queue.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailAdmins } from '../mail/queue-mail.ts'
import { lockSchedule, type Schedule, type Scheduled } from './schedule.ts'

/** The database's clock starts the job, and may be a little ahead of ours. */
const CLOCK_MARGIN_MS = 2000

type Newest = Schedule & Record<string, unknown>

async function readNewest(req: PayloadRequest, item: Scheduled): Promise<Newest | null> {
  const newest = { draft: true, depth: 0, req }
  const doc =
    'global' in item
      ? await req.payload.findGlobal({ slug: item.global, ...newest })
      : await req.payload.findByID({ ...item, ...newest, disableErrors: true })
  return doc as Newest | null
}

async function save(req: PayloadRequest, item: Scheduled, change: Schedule): Promise<void> {
  const data: object = change
  if ('global' in item) await req.payload.updateGlobal({ slug: item.global, data, req })
  else await req.payload.update({ ...item, data, req })
}

/** If the shop was down over both times, the page does not appear at all. */
function changeDue({ publishAt, unpublishAt }: Schedule): Schedule | null {
  const isDue = (moment?: string | null): boolean =>
    Boolean(moment) && Date.parse(String(moment)) <= Date.now() + CLOCK_MARGIN_MS
  if (isDue(unpublishAt)) return { _status: 'draft', publishAt: null, unpublishAt: null }
  return isDue(publishAt) ? { _status: 'published', publishAt: null } : null
}

function describe(req: PayloadRequest, item: Scheduled, doc: Newest): [string, string] {
  if ('global' in item) {
    const global = req.payload.config.globals.find(({ slug }) => slug === item.global)
    return [String(global?.label), `/cms/globals/${item.global}`]
  }
  const { useAsTitle = 'id' } = req.payload.collections[item.collection].config.admin
  return [String(doc[useAsTitle]), `/cms/collections/${item.collection}/${item.id}`]
}

function reasonFor(refusal: APIError): string {
  if (!(refusal instanceof ValidationError)) return refusal.message
  return refusal.data.errors.map(({ message }) => message).join(' ')
}

/** What a person would have been refused is refused here too, and then somebody must hear of it. */
async function reportRefusal(req: PayloadRequest, item: Scheduled, why: APIError): Promise<void> {
  const doc = await readNewest(req, item)
  const due = doc && changeDue(doc)
  if (!due) return
  const [title, path] = describe(req, item, doc)
  const undone = due._status === 'published' ? 'published' : 'unpublished'
  await mailAdmins(req, {
    kind: 'schedule-refused',
    subject: `"${title}" was not ${undone}`,
    heading: `"${title}" was not ${undone} at its time`,
    paragraphs: [reasonFor(why), 'The site is as it was, and the shop will not try again.'],
    action: { label: 'Open it in the CMS', path },
  })
}

export const keepScheduleJob: Job = {
  name: 'keep-schedule',
  async run(outer, item) {
    try {
      await inTransaction(outer, async (req) => {
        await lockSchedule(req, item)
        const due = changeDue((await readNewest(req, item)) ?? {})
        if (due) await save(req, item, due)
      })
    } catch (error) {
      if (!(error instanceof APIError) || error.status >= 500) throw error
      await reportRefusal(outer, item, error)
    }
  },
}
