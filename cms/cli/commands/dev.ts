import { join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { projectRoot } from '../../adapters/paths.ts'
import { watchFolder } from '../../adapters/watch-folder.ts'
import { printStep } from '../print-progress.ts'
import { runShop } from '../run-shop.ts'
import type { WebSupervisor } from '../web-supervisor.ts'

const DEBOUNCE_MS = 300

/** Next reloads the CMS's components itself; the rest of `cms/` is loaded once, by Node. */
function restartOnChange(web: WebSupervisor): void {
  let pending: NodeJS.Timeout | undefined

  function onChange(file: string): void {
    if (!file.endsWith('.ts') || file.endsWith('.d.ts')) return
    clearTimeout(pending)
    pending = setTimeout(() => {
      printStep(`${relative(projectRoot, file)} changed: restarting`)
      web.restart().then(
        () => printStep('Ready'),
        (error: Error) => console.error(`${error.message}\nWaiting for the next change.`),
      )
    }, DEBOUNCE_MS)
  }

  watchFolder(join(projectRoot, 'cms'), onChange)
}

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  await runShop({ dev: true, onOpen: restartOnChange })
}
