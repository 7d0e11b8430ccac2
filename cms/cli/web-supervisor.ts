import { type ChildProcess, fork } from 'node:child_process'
import { join } from 'node:path'
import { PlainError } from '../adapters/plain-error.ts'
import { endChild, signalProcess } from '../adapters/processes.ts'
import type { WebOptions, WebReport } from './web-messages.ts'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 10_000
/** Longer than requests and then jobs are given to finish. */
const STOP_PATIENCE_MS = 45_000

/** Left alone on a large machine, V8 and glibc each keep hundreds of megabytes that they have freed. */
const LEAN_HEAP = ['--max-semi-space-size=16', '--heap-growing-percent=50']
const LEAN_MALLOC = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '131072' }

/** Runs the web process, and brings it back whenever it ends without being asked to. */
export class WebSupervisor {
  readonly #options: WebOptions
  #child: ChildProcess | undefined
  #retry: NodeJS.Timeout | undefined
  #restarts: Promise<unknown> = Promise.resolve()
  #stopped = false

  constructor(options: WebOptions) {
    this.#options = options
  }

  /** Resolves once the shop is being served. A failure of the first start is not retried. */
  start(onProgress?: (text: string) => void): Promise<void> {
    if (this.#stopped) return Promise.resolve()
    // In a process group of its own, so that whatever it starts can be ended with it.
    const child = fork(join(import.meta.dirname, 'web-process.ts'), {
      detached: true,
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      execArgv: [...LEAN_HEAP, ...process.execArgv],
      env: {
        ...LEAN_MALLOC,
        ...process.env,
        NODE_ENV: this.#options.dev ? 'development' : 'production',
        SERENADE_WEB: JSON.stringify(this.#options),
      },
    })
    this.#child = child

    return new Promise((resolve, reject) => {
      let serving = false
      child.on('message', (report: WebReport) => {
        if (report.kind === 'progress') onProgress?.(report.text)
        if (report.kind === 'failed') reject(new PlainError(report.text))
        if (report.kind === 'ready') {
          serving = true
          resolve()
        }
      })
      child.once('close', (code, signal) => {
        if (child.pid) signalProcess(-child.pid, 'SIGKILL')
        const ended = `The web process ended (${signal ?? `exit code ${code}`})`
        if (!serving) reject(new PlainError(`${ended} before the shop was open.`))
        else if (this.#child === child) this.#revive(`${ended}.`, FIRST_RETRY_MS)
      })
    })
  }

  /** Replaces the web process, after any replacement that is already under way. */
  restart(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const restarted = this.#restarts.then(() => this.#end(signal)).then(() => this.start())
    this.#restarts = restarted.catch(() => undefined)
    return restarted
  }

  stop(): Promise<void> {
    this.#stopped = true
    return this.#end('SIGTERM')
  }

  async #end(signal: NodeJS.Signals): Promise<void> {
    const child = this.#child
    this.#child = undefined
    clearTimeout(this.#retry)
    if (!child?.pid) return
    await endChild(child, signal, STOP_PATIENCE_MS)
    signalProcess(-child.pid, 'SIGKILL')
  }

  #revive(reason: string, delayMs: number): void {
    if (this.#stopped) return
    console.error(`${reason} Starting it again.`)
    this.#retry = setTimeout(() => {
      this.restart().catch((error: Error) =>
        this.#revive(error.message, Math.min(delayMs * 2, LONGEST_RETRY_MS)),
      )
    }, delayMs)
  }
}
