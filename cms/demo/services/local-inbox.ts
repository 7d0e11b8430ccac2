import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import { PlainError } from '../../adapters/plain-error.ts'
import { findFreePort, LOOPBACK } from '../../adapters/ports.ts'
import { endChild, hasEnded } from '../../adapters/processes.ts'
import type { LocalService } from './local-service.ts'

/** A mail server that delivers nothing and keeps everything, in `DATA_DIR/inbox`. */
export async function localInbox(
  dataDir: string,
): Promise<LocalService & { smtpUrl: string; webUrl: string }> {
  const [smtpPort, webPort] = await Promise.all([findFreePort(), findFreePort()])
  let inbox: ChildProcess | undefined

  async function start(): Promise<void> {
    if (inbox && !hasEnded(inbox)) return
    const child = fork(
      join(import.meta.dirname, 'inbox-process.ts'),
      [join(dataDir, 'inbox'), `${smtpPort}`, `${webPort}`],
      { detached: true, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] },
    )
    inbox = child
    await new Promise((resolve, reject) => {
      child.once('message', resolve)
      child.once('exit', () => reject(new PlainError('The demo inbox did not start.')))
    })
  }

  return {
    smtpUrl: `smtp://${LOOPBACK}:${smtpPort}`,
    webUrl: `http://${LOOPBACK}:${webPort}`,
    start,
    stop: async () => inbox && endChild(inbox),
  }
}
