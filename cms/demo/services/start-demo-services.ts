import { join } from 'node:path'
import { LOOPBACK } from '../../adapters/ports.ts'
import type { BasicSettings } from '../../adapters/settings.ts'
import type { DemoAddresses } from '../demo-file.ts'
import { demoSecrets } from '../demo-secrets.ts'
import { startSimulator } from '../payments/start-simulator.ts'
import { startControlServer, type Switches } from './control-server.ts'
import { claimDataDir } from './data-lock.ts'
import { localInbox } from './local-inbox.ts'
import type { LocalService } from './local-service.ts'
import { privatePostgres } from './private-postgres.ts'

export interface DemoServices {
  /** The settings that point the shop at what was started. */
  environment: Record<string, string>
  addresses: DemoAddresses
  switches: Switches
  announceStop(): void
}

function addressFromInside({ host, port }: BasicSettings): string {
  if (host === '0.0.0.0' || host === '::') return `http://${LOOPBACK}:${port}`
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`
}

/** Starts a stand-in for each service that is not configured; disposing of `running` stops them. */
export async function startDemoServices(
  basics: BasicSettings,
  running: AsyncDisposableStack,
): Promise<DemoServices> {
  const { dataDir, shopUrl } = basics
  const claim = running.adopt(await claimDataDir(dataDir), (held) => held.release())
  const secrets = demoSecrets(dataDir)
  const given = (name: string): string | undefined => process.env[name]?.trim() || undefined
  const environment: Record<string, string> = {
    PAYLOAD_SECRET: given('PAYLOAD_SECRET') ?? secrets.payloadSecret,
  }
  const switches: Switches = new Map()

  function run(name: string, service: LocalService): Promise<void> {
    running.defer(service.stop)
    switches.set(`${name}/stop`, service.stop).set(`${name}/start`, service.start)
    return service.start()
  }

  const inbox = given('SMTP_URL') ? undefined : localInbox(dataDir)
  // It is slow to load, so it starts beside the other services.
  const inboxReady = inbox ? run('inbox', inbox) : Promise.resolve()
  inboxReady.catch(() => 'Reported below.')

  let databaseUrl = given('DATABASE_URL')
  if (!databaseUrl) {
    const database = await privatePostgres(dataDir, secrets.databasePassword)
    await run('database', database)
    databaseUrl = database.url
  }
  environment.DATABASE_URL = databaseUrl

  const webhookSecret = given('STRIPE_WEBHOOK_SECRET') ?? secrets.webhookSecret
  environment.STRIPE_WEBHOOK_SECRET = webhookSecret
  if (!given('STRIPE_SECRET_KEY')) {
    const simulator = await startSimulator({
      stateFile: join(dataDir, 'payments.json'),
      publicUrl: `${shopUrl}/demo/payments`,
      webhookUrl: `${addressFromInside(basics)}/api/stripe-webhook`,
      webhookSecret,
    })
    running.defer(() => simulator.stop())
    environment.STRIPE_SECRET_KEY = 'sk_test_simulated'
    environment.STRIPE_API_URL = simulator.url
  }

  await inboxReady
  if (inbox) environment.SMTP_URL = inbox.smtpUrl

  const control = await startControlServer(switches)
  running.defer(control.stop)
  claim.share(environment)

  const addresses: DemoAddresses = {
    shopUrl,
    inboxUrl: inbox?.webUrl,
    paymentsUrl: environment.STRIPE_API_URL,
    databaseUrl,
    webhookSecret,
    controlUrl: control.url,
  }
  return { environment, addresses, switches, announceStop: claim.announceStop }
}
