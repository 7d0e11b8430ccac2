// Run as a program in the checkout of a release, with the folder to write. It fills a shop, and
// keeps its backup together with what its API said. `tests/api/operating/releases.test.ts` restores
// every such folder with the current code.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { runCommand } from '../support/command-line.ts'
import { sql } from '../support/database.ts'
import { visitor } from '../support/people.ts'
import { startShop } from '../support/start-shop.ts'
import { waitFor } from '../support/wait-for.ts'
import { comparable } from './comparable.ts'
import { fillShop } from './fill-shop.ts'
import { recordedPaths } from './recorded-paths.ts'

const BUSY = `select from mails where status <> 'sent'
  union all select from checkouts where status = 'open'
  union all select from pgboss.job where state <= 'active' and start_after < now() + interval '5 minutes'`

const folder = resolve(process.argv[2])
const { dataDir, stop } = await startShop({ TZ: 'UTC' })
process.env.TEST_SHOP_DIR = dataDir

async function command(...args: string[]) {
  const { code, stderr } = await runCommand(args, { DATA_DIR: dataDir })
  if (code !== 0) throw new Error(stderr)
}

try {
  await command('remove-demo-content')
  const { people, ...made } = await fillShop()
  // Opening a ticket is remembered, so the backup must already have that.
  for (const id of Object.values(made.orders)) await people.admin.get(`/api/orders/${id}/ticket`)
  await waitFor('the shop to be idle', async () => (await sql(BUSY)).length === 0)

  mkdirSync(folder, { recursive: true })
  await command('backup', join(folder, 'backup.tar'))
  const responses: object[] = []
  for (const [person, paths] of Object.entries(recordedPaths(made))) {
    const client = people[person] ?? visitor()
    for (const path of paths)
      responses.push({ person, path, ...comparable(await client.get(path)) })
  }

  const logins = Object.entries(people).map(([name, { email, password, cookies }]) => [
    name,
    { email, password, device: cookies.get('device-token') },
  ])
  const about = { people: Object.fromEntries(logins), orders: made.orders }
  writeFileSync(join(folder, 'shop.json'), `${JSON.stringify(about, null, 2)}\n`)
  const lines = responses.map((response) => `${JSON.stringify(response)}\n`)
  writeFileSync(join(folder, 'responses.jsonl'), lines.join(''))
} finally {
  await stop()
}
process.exit(0)
