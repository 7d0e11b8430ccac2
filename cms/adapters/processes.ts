import { type ChildProcess, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'

/**
 * The command line of a running process, or '' when there is none. Process ids are reused, so an
 * id read from a file proves nothing until this confirms whose it is.
 */
export function commandLineOf(pid: number): string {
  if (!Number.isInteger(pid) || pid <= 0) return ''
  if (!existsSync('/proc/self')) {
    return spawnSync('ps', ['-ww', '-o', 'args=', '-p', `${pid}`], { encoding: 'utf8' }).stdout
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
  } catch {
    return ''
  }
}

/** Signals a process, or with a negative id its group. One that has already ended is no error. */
export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal)
  } catch (error) {
    // macOS answers EPERM for a group whose members have all ended.
    const { code } = error as NodeJS.ErrnoException
    if (code !== 'ESRCH' && code !== 'EPERM') throw error
  }
}

export function hasEnded(child: ChildProcess): boolean {
  return child.pid === undefined || child.exitCode !== null || child.signalCode !== null
}

/** Asks a child to end, kills it if it has not done so in time, and waits for either. */
export async function endChild(
  child: ChildProcess,
  signal: NodeJS.Signals = 'SIGTERM',
  patienceMs = 30_000,
): Promise<void> {
  if (hasEnded(child)) return
  const timer = setTimeout(() => child.kill('SIGKILL'), patienceMs)
  child.kill(signal)
  await once(child, 'exit')
  clearTimeout(timer)
}
