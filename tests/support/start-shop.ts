import { fork } from 'node:child_process'
import { createWriteStream, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { findFreePort } from '../../cms/adapters/ports.ts'
import { endChild } from '../../cms/adapters/processes.ts'

/** The environment without any setting of the shop, so no test can reach a real service. */
export function cleanEnvironment() {
  const setting =
    /^(SHOP_|STRIPE_|S3_|SMTP_|MAIL_|PAYLOAD_|DATABASE_|DATA_DIR|PORT$|HOST$|TRUST_PROXY|LOG_LEVEL|NODE_ENV|VITEST|TEST$|MODE$|BASE_URL|DEV$|PROD$|SSR$)/
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !setting.test(name)))
}

export function logFileOf(port: number) {
  return join(projectRoot, 'test-results', `shop-${port}.log`)
}

/** Starts a real shop through the command line, on a free port, with its data in a scratch folder. */
export async function startShop(settings: Record<string, string> = {}, signal?: AbortSignal) {
  const dataDir = mkdtempSync(join(tmpdir(), 'serenade-test-'))
  const port = await findFreePort()
  const logFile = logFileOf(port)
  mkdirSync(join(logFile, '..'), { recursive: true })
  const log = createWriteStream(logFile)

  const child = fork(join(projectRoot, 'cms/cli/main.ts'), ['start'], {
    execArgv: [],
    silent: true,
    env: {
      ...cleanEnvironment(),
      // A home without a `.env`.
      SERENADE_HOME: dataDir,
      DATA_DIR: dataDir,
      PORT: `${port}`,
      TRUST_PROXY: '1',
      LOG_LEVEL: 'info',
      ...settings,
    },
  })
  signal?.addEventListener('abort', () => child.kill())
  child.stdout?.pipe(log, { end: false })
  child.stderr?.pipe(log, { end: false })

  async function stop() {
    await endChild(child, 'SIGTERM', 60_000)
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 })
  }

  const opened = await new Promise((resolve) => {
    child.once('message', () => resolve(true)).once('close', () => log.end(() => resolve(false)))
  })
  if (!opened) {
    await stop()
    throw new Error(`The shop did not start:\n${readFileSync(logFile, 'utf8')}`)
  }
  return { dataDir, logFile, stop }
}
