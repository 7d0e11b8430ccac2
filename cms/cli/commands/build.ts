import { parseArgs } from 'node:util'
import { buildAdmin } from '../../server/build-admin.ts'
import { printStep } from '../print-progress.ts'

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  await buildAdmin(() => printStep('Building the CMS (about a minute)'))
  console.log('The CMS is built.')
}
