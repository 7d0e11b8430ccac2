import { getPayload, type Payload } from 'payload'
import type pg from 'pg'
import { closeJobQueue, openJobQueue } from '../adapters/job-queue.ts'
import { connectAlone } from '../adapters/lone-connection.ts'
import { settings } from '../adapters/settings.ts'
import { addStarterContent } from './starter-content.ts'

/** A connection of its own, because the wait for another process's migration has no time limit. */
async function holdStartLock(): Promise<pg.Client> {
  const client = await connectAlone()
  await client.query(`select pg_advisory_lock(hashtext('serenade start'))`)
  return client
}

/** Starts Payload on a migrated database. Processes that start together do so one by one. */
export async function openShop(): Promise<Payload> {
  // Payload would otherwise reload its config whenever Next's development server says so.
  process.env.DISABLE_PAYLOAD_HMR = 'true'
  const { default: config } = await import('../payload.config.ts')
  const { features } = await import('../shop-features.ts')
  const { bucket } = settings()
  if (bucket) (await import('./keep-in-bucket.ts')).keepInBucket(await config, bucket)
  const lock = await holdStartLock()
  try {
    const payload = await getPayload({ config })
    await payload.db.migrate()
    const { learnCurrency } = await import('../features/platform/shop-settings/follow-currency.ts')
    await learnCurrency(payload)
    await openJobQueue(features.flatMap((feature) => feature.jobs ?? []))
    await addStarterContent(payload, features)
    return payload
  } finally {
    await lock.end()
  }
}

/** The process still has to exit by itself: Payload never gives its first connection back. */
export async function closeShop(payload: Payload): Promise<void> {
  await closeJobQueue()
  await payload.destroy()
}
