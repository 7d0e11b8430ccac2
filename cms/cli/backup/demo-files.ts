import { copyFileSync, existsSync } from 'node:fs'
import path from 'node:path'
import { readPrivateJson, writePrivateJson } from '../../adapters/private-file.ts'
import type { DemoSecrets } from '../../demo/demo-secrets.ts'

const SECRETS = 'secrets.json'
const PAYMENTS = 'payments.json'

/** What a demo keeps in `DATA_DIR` that a live shop has in its settings and at Stripe. */
export const DEMO_FILES = [SECRETS, PAYMENTS]

export function readDemoSecrets(folder: string): DemoSecrets | undefined {
  return readPrivateJson<DemoSecrets>(path.join(folder, SECRETS))
}

/** Call it once the simulator has stopped. The private database keeps the password it has. */
export function restoreDemoFiles(from: string, dataDir: string): void {
  const archived = readDemoSecrets(from)
  if (archived) {
    const { databasePassword } = readDemoSecrets(dataDir) ?? archived
    writePrivateJson(path.join(dataDir, SECRETS), { ...archived, databasePassword })
  }
  const payments = path.join(from, PAYMENTS)
  if (existsSync(payments)) copyFileSync(payments, path.join(dataDir, PAYMENTS))
}
