import { readdirSync, watch } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { projectRoot } from '../../adapters/paths.ts'
import { printStep } from '../print-progress.ts'
import { runShop } from '../run-shop.ts'
import type { WebSupervisor } from '../web-supervisor.ts'

const SETTLE_MS = 300

/** Next reloads the CMS's components itself; the rest of `cms/` is loaded once, by Node. */
function restartOnChange(web: WebSupervisor): void {
  let pending: NodeJS.Timeout | undefined

  function onChange(_event: string, file: string | null): void {
    if (!file?.endsWith('.ts') || file.endsWith('.d.ts')) return
    clearTimeout(pending)
    pending = setTimeout(() => {
      printStep(`${file} changed: restarting`)
      web.restart().then(
        () => printStep('Ready'),
        (error: Error) => console.error(`${error.message}\nWaiting for the next change.`),
      )
    }, SETTLE_MS)
  }

  // Folder by folder, to stay out of the thousands of files that Next writes to `cms/.next`.
  const cms = join(projectRoot, 'cms')
  watch(cms, onChange)
  for (const entry of readdirSync(cms, { withFileTypes: true })) {
    if (entry.isDirectory() && !entry.name.startsWith('.')) {
      watch(join(cms, entry.name), { recursive: true }, onChange)
    }
  }
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  await runShop({ dev: true, onOpen: restartOnChange })
}
