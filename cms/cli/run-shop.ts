import { rmSync } from 'node:fs'
import { checkPortIsFree } from '../adapters/ports.ts'
import { isLoopback } from '../adapters/setting-rules.ts'
import type { BasicSettings } from '../adapters/settings.ts'
import type { DemoServices } from '../demo/services/start-demo-services.ts'
import { loadSettings } from './load-settings.ts'
import { printStep, printWelcome } from './print-progress.ts'
import { stopRequested } from './stop-requested.ts'
import { WebSupervisor } from './web-supervisor.ts'

async function startDemo(
  basics: BasicSettings,
  running: AsyncDisposableStack,
): Promise<DemoServices> {
  if (!isLoopback(basics.host)) {
    console.error(
      `Warning: this demo listens on ${basics.host}, and /demo shows its admin's login and its mail to anyone who can reach it. For a real shop, set SHOP_MODE=live.`,
    )
  }
  printStep('Starting the database, the inbox and the payment simulator')
  const { startDemoServices } = await import('../demo/services/start-demo-services.ts')
  const { demoFilePath } = await import('../demo/demo-file.ts')
  const demo = await startDemoServices(basics, running)
  // It names the last run's ports; the web process writes it anew.
  rmSync(demoFilePath(basics.dataDir), { force: true })
  Object.assign(process.env, demo.environment)
  // Routine log lines would bury the progress and the logins that a newcomer is looking for.
  process.env.LOG_LEVEL ||= 'warn'
  return demo
}

/** Runs the shop until it is asked to stop, then stops everything in the reverse order. */
export async function runShop(options: {
  dev: boolean
  onOpen?: (web: WebSupervisor) => void
}): Promise<void> {
  const basics = loadSettings()
  await checkPortIsFree(basics.port, basics.host)
  const stop = stopRequested()
  // A closed terminal or pipe must not cut the orderly stop short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

  await using running = new AsyncDisposableStack()
  const demo = basics.mode === 'demo' ? await startDemo(basics, running) : undefined
  const web = new WebSupervisor({ dev: options.dev, demo: demo?.addresses })
  running.defer(() => web.stop())
  demo?.switches
    .set('web/restart', () => web.restart())
    .set('web/kill', () => web.restart('SIGKILL'))

  if ((await Promise.race([stop, web.start(printStep)])) !== 'stop') {
    await printWelcome(basics)
    options.onOpen?.(web)
    process.send?.('open')
    await stop
  }
  printStep('Stopping')
  demo?.announceStop()
}
