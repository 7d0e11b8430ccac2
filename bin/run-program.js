import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'

/** @type {NodeJS.Signals[]} */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/**
 * Waits for a child, passing on any request to stop.
 * @param {import('node:child_process').ChildProcess} child
 * @param {(signal: NodeJS.Signals) => void} passOn
 * @returns {Promise<number>} its exit code
 */
async function waitFor(child, passOn) {
  for (const signal of STOP_SIGNALS) process.on(signal, passOn)
  try {
    const [code, signal] = await once(child, 'close')
    return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)]
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn)
  }
}

/**
 * Runs an installer quietly, with a sign of life now and then. Ctrl-C ends it and the launcher.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string> }} options
 * @returns {Promise<string | undefined>} the end of its output, if it failed
 */
export async function runQuietly(program, args, { cwd, env } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output = (output + chunk).slice(-4000)))
  }
  let seconds = 0
  const pulse = setInterval(() => console.log(`  still working (${(seconds += 20)} s)`), 20_000)

  try {
    const code = await waitFor(child, (signal) => {
      child.once('exit', () => process.exit(128 + constants.signals[signal])).kill(signal)
    })
    if (code === 0) return undefined
    const lines = output.trim().split('\n').slice(-12)
    return lines.join('\n').replace(/^/gm, '    ')
  } catch (error) {
    return `    ${/** @type {Error} */ (error).message}`
  } finally {
    clearInterval(pulse)
  }
}

/**
 * Gives the terminal to the real command. The channel to it closes if the launcher is killed,
 * which it takes as a request to stop.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<number>} its exit code
 */
export function handOver(program, args) {
  const child = spawn(program, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  return waitFor(child, (signal) => child.kill(signal))
}

/**
 * Stops as for Ctrl-C if npm is killed, since npm is the process that people and scripts know of.
 * package.json's scripts use `exec` so that no shell stands between the two.
 * @returns {void}
 */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return
  const npm = process.ppid
  const watch = setInterval(() => {
    if (process.ppid === npm) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, 200).unref()
}
