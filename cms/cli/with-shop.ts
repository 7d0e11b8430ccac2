import type { Payload } from 'payload'
import type { BasicSettings } from '../adapters/settings.ts'
import { loadSettings } from './load-settings.ts'

async function reachDemoServices(
  basics: BasicSettings,
  running: AsyncDisposableStack,
): Promise<Record<string, string>> {
  const { findHolder } = await import('../demo/services/data-lock.ts')
  const shared = findHolder(basics.dataDir)?.environment
  if (shared) return shared
  const { startDemoServices } = await import('../demo/services/start-demo-services.ts')
  return (await startDemoServices(basics, running)).environment
}

/**
 * Completes the settings for a command. A demo shop's services are borrowed if it is running, and
 * otherwise started until the result is disposed of.
 */
export async function reachServices(): Promise<AsyncDisposableStack> {
  const basics = loadSettings()
  process.env.LOG_LEVEL ||= 'warn'
  await using running = new AsyncDisposableStack()
  if (basics.mode === 'demo') Object.assign(process.env, await reachDemoServices(basics, running))
  return running.move()
}

/** Runs a command's work against the shop's database, once that is migrated. */
export async function withShop<Result>(
  work: (payload: Payload) => Promise<Result>,
): Promise<Result> {
  await using running = await reachServices()

  // Imported late: Payload's configuration reads the settings as it loads.
  const { closeShop, openShop } = await import('../server/open-shop.ts')
  const { logger } = await import('../adapters/logger.ts')
  // Payload keeps connections open, which would each report the demo database's stop as a fault.
  running.defer(() => void (logger().level = 'silent'))
  return await work(running.adopt(await openShop(), closeShop))
}
