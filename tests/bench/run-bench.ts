import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { PlainError } from '../../cms/adapters/plain-error.ts'
import { describeFailure } from '../../cms/cli/describe-failure.ts'
import { printStep } from '../../cms/cli/print-progress.ts'
import { stopRequested } from '../../cms/cli/stop-requested.ts'
import { sql } from '../support/database.ts'
import { startShop } from '../support/start-shop.ts'
import { noteFor, printMarkdown, printTable, type Size } from './figures.ts'
import { measureLighthouse } from './lighthouse.ts'
import { measureMemory, noteGrowth } from './memory.ts'
import { measureOrders } from './orders.ts'
import { measurePageRate } from './page-rate.ts'
import { reportPeak } from './peak/report.ts'
import { measurePublishing } from './publishing.ts'
import { measureQueries } from './queries.ts'
import { seed } from './seed.ts'
import { measureWhileBusy } from './while-busy.ts'

const SCALES: Record<Size, number> = { usual: 1, tenfold: 10 }
const EACH_ROUND = {
  pages: measurePageRate,
  queries: measureQueries,
  orders: measureOrders,
  publishing: measurePublishing,
  busy: measureWhileBusy,
}
const PARTS = [...Object.keys(EACH_ROUND), 'memory', 'lighthouse', 'peak']
const MAX_ROUNDS = 50

function readChoices() {
  const { values, positionals: words } = parseArgs({
    options: { rounds: { type: 'string', default: '3' } },
    allowPositionals: true,
  })
  const known = [...Object.keys(SCALES), ...PARTS]
  const unknown = words.find((word) => !known.includes(word))
  if (unknown) throw new PlainError(`"${unknown}" is not one of ${known.join(', ')}.`)
  const rounds = Number(values.rounds)
  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS)
    throw new PlainError(`--rounds must be a whole number from 1 to ${MAX_ROUNDS}.`)

  const chosen = (names: string[]) =>
    names.some((name) => words.includes(name))
      ? names.filter((name) => words.includes(name))
      : names
  return { rounds, sizes: chosen(Object.keys(SCALES)) as Size[], parts: chosen(PARTS) }
}

async function measure(size: Size, parts: string[], rounds: number) {
  const note = noteFor(size)
  const megabytes: number[] = []
  for (let round = 1; round <= rounds; round++) {
    printStep(`Round ${round} of ${rounds}`)
    for (const [part, run] of Object.entries(EACH_ROUND)) if (parts.includes(part)) await run(note)
    if (parts.includes('memory')) megabytes.push(await measureMemory(note))
  }
  noteGrowth(note, megabytes)
  if (parts.includes('lighthouse')) await measureLighthouse(note, size, rounds)
  const [{ server_version: postgres }] = await sql('show server_version')
  return `Node ${process.versions.node}, PostgreSQL ${postgres}`
}

async function inSeededShop(size: Size, work: () => Promise<string>) {
  printStep(`Starting and seeding a scratch shop: ${size} size`)
  const { dataDir, stop } = await startShop()
  const interrupted = stopRequested().then(() => Promise.reject(new PlainError('Stopped.')))
  process.env.TEST_SHOP_DIR = dataDir
  try {
    return await Promise.race([seed(SCALES[size]).then(work), interrupted])
  } finally {
    await stop()
  }
}

try {
  const { sizes, parts, rounds } = readChoices()
  let versions = `Node ${process.versions.node}`
  if (parts.some((part) => part !== 'peak')) {
    for (const size of sizes)
      versions = await inSeededShop(size, () => measure(size, parts, rounds))
    printTable()
  }
  if (parts.includes('peak')) printMarkdown(reportPeak())
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`
  console.log(`\n${cpus().length} cores (${cpus()[0].model}), ${memory}, ${versions}`)
} catch (error) {
  console.error(describeFailure(error))
  process.exitCode = 1
}
process.stdout.write('', () => process.exit())
