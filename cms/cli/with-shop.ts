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
 * Runs a command's work against the shop's database. A demo shop's services are borrowed if it is
 * running, and otherwise started for as long as the work takes.
 */
export async function withShop<Result>(
  work: (payload: Payload) => Promise<Result>,
): Promise<Result> {
  const basics = loadSettings()
  await using running = new AsyncDisposableStack()
  if (basics.mode === 'demo') Object.assign(process.env, await reachDemoServices(basics, running))

  // Imported late: Payload's configuration reads the settings as it loads.
  const { closeShop, openShop } = await import('../server/open-shop.ts')
  return await work(running.adopt(await openShop(), closeShop))
}
