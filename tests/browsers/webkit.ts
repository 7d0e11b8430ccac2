import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { programOf } from '../../bin/ensure-other-browsers.js'
import { findFreePort, LOOPBACK } from '../../cms/adapters/ports.ts'
import { signalProcess } from '../../cms/adapters/processes.ts'
import { scratchFolder } from '../support/scratch.ts'
import { waitFor } from '../support/wait-for.ts'
import type { Driver } from './window.ts'

/** WebKitGTK has no headless mode, so it gets a display of its own. Xvfb prints the number it took. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24']
  const server = spawn(programOf('xvfb')!, args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const [number] = await once(server.stdout, 'data')
  return { name: `:${parseInt(number)}`, stop: () => server.kill() }
}

/** Safari's engine, by the W3C's WebDriver protocol. Its screenshot command can hang, so it has none. */
export async function startWebKit(): Promise<Driver> {
  const [display, port] = await Promise.all([startDisplay(), findFreePort()])
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    LANG: 'C.UTF-8',
    DISPLAY: display.name,
    // There is no graphics card, and drawing in software is far quicker than imitating one.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  }
  const options = { env, stdio: 'ignore', detached: true } as const
  const server = spawn(programOf('webkit2gtk-driver')!, [`--port=${port}`], options)
  function stop() {
    signalProcess(-server.pid!, 'SIGKILL')
    display.stop()
  }

  async function send(path: string, body: object) {
    const request = { method: 'POST', body: JSON.stringify(body) }
    const signal = AbortSignal.timeout(120_000)
    const response = await fetch(`http://${LOOPBACK}:${port}${path}`, { ...request, signal })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`)
    return value
  }

  try {
    await waitFor("WebKit's driver", () =>
      fetch(`http://${LOOPBACK}:${port}/status`).catch(() => null),
    )
    const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`
    const find = async (value: string) => {
      const found = await send(`${session}/element`, { using: 'xpath', value })
      return `${session}/element/${Object.values(found)[0]}`
    }
    return {
      open: (url) => send(`${session}/url`, { url }),
      evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      click: async (xpath) => send(`${await find(xpath)}/click`, {}),
      type: async (xpath, text) => send(`${await find(xpath)}/value`, { text }),
      close: async () => stop(),
    }
  } catch (error) {
    stop()
    throw error
  }
}
