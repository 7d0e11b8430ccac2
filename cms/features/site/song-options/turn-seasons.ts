import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { optionsOnSale } from './read-options.ts'

/** It is midnight somewhere every hour. A version that alters no page costs no build. */
export const turnSeasonsJob: ScheduledJob = {
  name: 'turn-seasons',
  cron: '1 * * * *',
  async run(req) {
    const { occasions } = await optionsOnSale(req)
    if (occasions.some(({ season }) => season)) await raiseContentVersion(req)
  },
}
