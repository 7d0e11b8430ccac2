import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { PgBoss, type QueueOptions, type SendOptions } from 'pg-boss'
import { connectionOptions } from './database-address.ts'
import { connectionOf } from './database.ts'
import type { JobName, JobPayloads } from './job-payloads.ts'
import { describeError, logger } from './logger.ts'

interface Worker<Data> {
  /** How many of these one process runs at a time; 1 by default. */
  concurrency?: number
  /** Throwing asks for a retry. `req` has no user and no transaction. */
  run(req: PayloadRequest, data: Data, attempt: { isLast: boolean }): Promise<void>
}

/** Work that outlives a request. It may run more than once, so it must be safe to repeat. */
export interface QueuedJob<Name extends JobName> extends Worker<JobPayloads[Name]> {
  name: Name
  cron?: undefined
}

/** Work that runs by the clock. It is not retried, because its next run does the same. */
export interface ScheduledJob extends Worker<object> {
  name: string
  /** In UTC. */
  cron: string
}

export type Job = ScheduledJob | { [Name in JobName]: QueuedJob<Name> }[JobName]

/** About two days of tries. The heartbeat hands the job of a killed process to the next one. */
const DEFAULT_RETRY: QueueOptions = {
  retryLimit: 300,
  retryDelay: 2,
  retryBackoff: true,
  retryDelayMax: 600,
  heartbeatSeconds: 20,
}

let boss: PgBoss | undefined

function queue(): PgBoss {
  if (!boss) throw new Error('The job queue is not open')
  return boss
}

export async function openJobQueue(jobs: Job[]): Promise<void> {
  boss = new PgBoss({
    ...connectionOptions(),
    max: 4,
    useListenNotify: true,
    superviseIntervalSeconds: 15,
    monitorIntervalSeconds: 15,
  })
  boss.on('error', (err) => logger().warn({ err }, 'The job queue met an error'))
  await boss.start()
  for (const { name, cron } of jobs) {
    const options = { ...DEFAULT_RETRY, ...(cron && { retryLimit: 0 }), notify: true }
    await boss.createQueue(name, options)
    await boss.updateQueue(name, options)
  }
}

export async function startWorkers(payload: Payload, jobs: Job[]): Promise<void> {
  for (const job of jobs) {
    const options = {
      includeMetadata: true,
      localConcurrency: job.concurrency ?? 1,
      notifyPollingIntervalSeconds: job.cron ? 30 : 2,
      burstWhenReadyExceeds: 1,
    } as const
    const worker: Promise<string> = queue().work(job.name, options, async ([taken]) => {
      if (!taken) return
      // Otherwise a backlog drains at one job a poll, until pg-boss's statistics notice it.
      queue().notifyWorker(await worker)
      const req = await createLocalReq({}, payload)
      const isLast = taken.retryCount >= taken.retryLimit
      await (job as Worker<object>).run(req, taken.data ?? {}, { isLast }).catch((err: unknown) => {
        logger().warn({ err, job: job.name }, 'A job failed')
        // pg-boss stores what is thrown, and a failed query's own message holds its values.
        throw new Error(describeError(err).message)
      })
    })
    await worker
    if (job.cron) await queue().schedule(job.name, job.cron)
  }
}

/** Joins the request's transaction, so the job exists exactly if the change does. */
export async function queueJob<Name extends JobName>(
  req: PayloadRequest,
  name: Name,
  data: JobPayloads[Name],
  options: Pick<SendOptions, 'startAfter' | 'singletonKey' | 'singletonSeconds'> = {},
): Promise<void> {
  const executeSql = (text: string, values?: unknown[]): Promise<{ rows: unknown[] }> =>
    connectionOf(req).query(text, values)
  await queue().send(name, data, { ...options, db: { executeSql } })
}

/** Lets running jobs finish first. */
export async function closeJobQueue(): Promise<void> {
  await boss?.stop({ graceful: true, timeout: 20_000 })
  boss = undefined
}
