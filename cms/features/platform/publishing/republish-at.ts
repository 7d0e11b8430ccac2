import type { PayloadRequest } from 'payload'
import { type Job, queueJob } from '../../../adapters/job-queue.ts'
import { raiseContentVersion } from './content-version.ts'

export const republishJob: Job = { name: 'republish', run: (req) => raiseContentVersion(req) }

/** For content that a snapshot shows or hides by the clock. A time that has passed needs nothing. */
export async function republishAt(req: PayloadRequest, moment?: string | null): Promise<void> {
  if (!moment || new Date(moment) <= new Date()) return
  await queueJob(req, 'republish', {}, { startAfter: new Date(moment) })
}
