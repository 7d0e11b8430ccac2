import { parseArgs } from 'node:util'
import { runShop } from '../run-shop.ts'

export async function run(args: string[]): Promise<void> {
  parseArgs({ args })
  await runShop({ dev: false })
}
