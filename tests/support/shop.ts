import { type DemoFile, readDemoFile } from '../../cms/demo/demo-file.ts'

/** The `DATA_DIR` of the shop under test. */
export function shopDir() {
  const folder = process.env.TEST_SHOP_DIR
  if (!folder) throw new Error('No shop is running: only tests/api and tests/e2e have one')
  return folder
}

/** Its `demo.json`. */
export function shop() {
  const demo = readDemoFile(shopDir())
  if (!demo) throw new Error(`No demo shop is running in ${shopDir()}`)
  return demo as Required<DemoFile>
}

type Switch = `${'inbox' | 'database'}/${'stop' | 'start'}` | 'web/restart' | 'web/kill'

/** Causes or ends a fault. Both `web` switches return once the shop is serving again. */
export async function control(name: Switch) {
  const response = await fetch(`${shop().controlUrl}/${name}`, { method: 'POST' })
  if (!response.ok) throw new Error(`${name} failed: ${await response.text()}`)
}
