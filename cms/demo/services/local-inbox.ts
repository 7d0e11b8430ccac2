import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import { PlainError } from '../../adapters/plain-error.ts'
import { LOOPBACK } from '../../adapters/ports.ts'
import { endChild, hasEnded } from '../../adapters/processes.ts'
import type { InboxReport } from './inbox-process.ts'
import type { LocalService } from './local-service.ts'

/** A mail server that delivers nothing and keeps everything, in `DATA_DIR/inbox`. */
export function localInbox(dataDir: string): LocalService & { smtpUrl: string; webUrl: string } {
  // The system picks the ports as the inbox listens, so nobody else can take them in between.
  let ports = { smtp: 0, web: 0 }
  let inbox: ChildProcess | undefined

  async function start(): Promise<void> {
    if (inbox && !hasEnded(inbox)) return
    const child = fork(
      join(import.meta.dirname, 'inbox-process.ts'),
      [join(dataDir, 'inbox'), `${ports.smtp}`, `${ports.web}`],
      { detached: true, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] },
    )
    inbox = child
    const report = await new Promise<InboxReport>((resolve) => {
      child.once('message', resolve)
      child.once('exit', () => resolve({ failure: 'its process ended' }))
    })
    if ('failure' in report) {
      await endChild(child)
      throw new PlainError(`The demo inbox did not start: ${report.failure}.`)
    }
    ports = report
  }

  return {
    get smtpUrl() {
      return `smtp://${LOOPBACK}:${ports.smtp}`
    },
    get webUrl() {
      return `http://${LOOPBACK}:${ports.web}`
    },
    start,
    stop: async () => inbox && endChild(inbox),
  }
}
