import { createLocalReq, type Payload, type PayloadRequest } from 'payload'
import { PgBoss, type QueueOptions } from 'pg-boss'
import { runPrepared } from './database.ts'
import { describeError, logger } from './logger.ts'
import { settings } from './settings.ts'

/** Work that outlives a request. A job may run more than once, so it must be safe to repeat. */
export interface Job<Data extends object = object> {
  name: string
  /** In UTC. */
  cron?: string
  /** How many of these one process runs at a time; 1 by default. */
  concurrency?: number
  retry?: QueueOptions
  /** Throwing asks for a retry. `req` has no user and no transaction. */
  run(req: PayloadRequest, data: Data, attempt: { isLast: boolean }): Promise<void>
}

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
    connectionString: settings().databaseUrl,
    max: 4,
    useListenNotify: true,
    superviseIntervalSeconds: 15,
    monitorIntervalSeconds: 15,
  })
  boss.on('error', (err) => logger().warn({ err }, 'The job queue met an error'))
  await boss.start()
  for (const { name, cron, retry } of jobs) {
    // A scheduled job is not retried: its next run does the same work.
    const options = { ...DEFAULT_RETRY, ...(cron && { retryLimit: 0 }), ...retry, notify: true }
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
      await job.run(req, taken.data ?? {}, { isLast }).catch((err: unknown) => {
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
export async function queueJob<Data extends object>(
  req: PayloadRequest,
  job: Job<Data> | Pick<Job, 'name'>,
  data: Data,
  options: { startAfter?: Date } = {},
): Promise<void> {
  const db = { executeSql: (text: string, values?: unknown[]) => runPrepared(req, text, values) }
  await queue().send(job.name, data, { ...options, db })
}

/** Lets running jobs finish first. */
export async function closeJobQueue(): Promise<void> {
  await boss?.stop({ graceful: true, timeout: 20_000 })
  boss = undefined
}
