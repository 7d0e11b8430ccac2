import { parseArgs } from 'node:util'
import { buildAdmin } from '../../server/build-admin.ts'
import { siteBundle } from '../../server/site-build/site-bundle.ts'
import { hashSiteSource } from '../../server/site-build/site-source.ts'
import { printStep } from '../print-progress.ts'

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  await buildAdmin(() => printStep('Building the CMS (about a minute)'))
  console.log('The CMS is built.')
  await siteBundle(await hashSiteSource())
  console.log('The site’s code is bundled.')
}
