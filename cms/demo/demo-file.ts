import { join } from 'node:path'
import { readPrivateJson, writePrivateJson } from '../adapters/private-file.ts'
import type { DemoAccounts } from './demo-secrets.ts'

/** Where a demo shop's services are. The inbox and simulator are absent when real ones are set. */
export interface DemoAddresses {
  shopUrl: string
  inboxUrl?: string
  paymentsUrl?: string
  databaseUrl: string
  webhookSecret: string
  controlUrl: string
}

/** `DATA_DIR/demo.json`: all that a person or a test needs in order to use a demo shop. */
export interface DemoFile extends DemoAddresses {
  accounts: DemoAccounts
}

export function demoFilePath(dataDir: string): string {
  return join(dataDir, 'demo.json')
}

export function readDemoFile(dataDir: string): DemoFile | undefined {
  return readPrivateJson<DemoFile>(demoFilePath(dataDir))
}

export function writeDemoFile(dataDir: string, demo: DemoFile): void {
  writePrivateJson(demoFilePath(dataDir), demo)
}
