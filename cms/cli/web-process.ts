import type { Hono } from 'hono'
import type { Payload } from 'payload'
import { settings } from '../adapters/settings.ts'
import { keepTicksFast } from '../server/keep-ticks-fast.ts'
import { describeFailure } from './describe-failure.ts'
import type { WebOptions, WebReport } from './web-messages.ts'

const ORPHAN_PATIENCE_MS = 3000

const { dev, demo } = JSON.parse(process.env.SERENADE_WEB ?? '{}') as WebOptions
/** Set once the shop is serving. Until then there is no work worth finishing. */
let finishWork: (() => Promise<void>) | undefined
let stopping = false

function report(message: WebReport): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve))
}

async function stop(): Promise<void> {
  if (stopping) return
  stopping = true
  await finishWork?.().catch(console.error)
  if (process.connected) process.exit(0)
  endProcessGroup()
}

/** With the supervisor gone, nobody else will end the builds and conversions started from here. */
function endProcessGroup(): void {
  process.kill(-process.pid, 'SIGKILL')
}

function stopAsOrphan(): void {
  setTimeout(endProcessGroup, ORPHAN_PATIENCE_MS)
  void stop()
}

async function prepareAdmin(): Promise<void> {
  if (dev) return
  const { buildAdmin } = await import('../server/build-admin.ts')
  const text = 'Building the CMS (about a minute; needed only when its source has changed)'
  await buildAdmin(() => void report({ kind: 'progress', text }))
}

async function prepareData(): Promise<{ payload: Payload; extraRoutes?: Hono }> {
  await report({ kind: 'progress', text: 'Bringing the database up to date' })
  const { openShop } = await import('../server/open-shop.ts')
  const payload = await openShop()
  if (!demo) {
    const { refuseDemoAccounts } = await import('./refuse-demo-accounts.ts')
    const { connectionPool } = await import('../adapters/database.ts')
    await refuseDemoAccounts(connectionPool(payload))
    return { payload }
  }

  await report({ kind: 'progress', text: 'Preparing the demo content' })
  const { openDemo } = await import('../demo/open-demo.ts')
  return { payload, extraRoutes: await openDemo(payload, settings().dataDir, demo) }
}

keepTicksFast()
process.on('SIGTERM', () => void stop())
process.on('disconnect', stopAsOrphan)
if (!process.connected) stopAsOrphan()

try {
  settings()
  const [{ payload, extraRoutes }] = await Promise.all([prepareData(), prepareAdmin()])

  await report({ kind: 'progress', text: 'Publishing the site' })
  const { startServer } = await import('../server/start-server.ts')
  const { closeShop } = await import('../server/open-shop.ts')
  const server = await startServer(payload, { dev, extraRoutes })
  finishWork = async () => {
    await server.stop()
    await closeShop(payload)
  }
  await report({ kind: 'ready' })
} catch (error) {
  await report({ kind: 'failed', text: describeFailure(error) })
  process.exit(1)
}
