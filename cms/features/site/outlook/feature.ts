import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { isSame } from '../../../domain/values/is-same.ts'
import type { Feature } from '../../../http/feature.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { previewOf } from '../../platform/publishing/preview.ts'
import { type Promises, readPromises } from './read-promises.ts'

/** Of this process's newest snapshot. Every web process publishes, so each has its own. */
let shown: Promises | undefined

/** A sale does nothing about the pages. This notices what sales and the clock have changed. */
const watchOutlookJob: ScheduledJob = {
  name: 'watch-outlook',
  cron: '* * * * *',
  async run(req) {
    if (!shown) return
    const { outlook, orderBy } = await readPromises(req)
    const stillHolds =
      isSame(outlook, shown.outlook) &&
      [...shown.answers].every(([wanted, answer]) => isSame(orderBy(wanted), answer))
    if (!stillHolds) await raiseContentVersion(req)
  },
}

/** Keeps the delivery times on static pages to what the artists can do. */
export const outlookFeature: Feature = {
  jobs: [watchOutlookJob],
  async snapshot(req) {
    const promises = await readPromises(req)
    if (!previewOf(req)) shown = promises
    return { outlook: promises.outlook }
  },
}
