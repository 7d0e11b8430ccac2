import { rmSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { stripVTControlCharacters, styleText } from 'node:util'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { describeFailure } from '../../cms/cli/describe-failure.ts'
import { printStep } from '../../cms/cli/print-progress.ts'
import { stopRequested } from '../../cms/cli/stop-requested.ts'
import { startShop } from '../support/start-shop.ts'
import { type Check, chooseChecks } from './checks.ts'
import { interruptChecks, type Outcome, runCheck, secondsSince } from './run-check.ts'

const interruption = new AbortController()

/** Each lane takes the next waiting check as soon as it is free. */
async function runInLanes(checks: Check[], lanes: number, hasTerminal: boolean) {
  const outcomes: Outcome[] = []
  const waiting = checks.entries()
  async function runLane() {
    for (const [index, check] of waiting) outcomes[index] = await runCheck(check, hasTerminal)
  }
  await Promise.all(Array.from({ length: lanes }, runLane))
  return outcomes
}

/** Beside shops these checks keep to one lane, since a starved shop makes its tests time out. */
function runWithoutShops(checks: Check[], isBesideShops: boolean) {
  if (isBesideShops) return runInLanes(checks, 1, false)
  const lanes = Math.min(checks.length, availableParallelism())
  return runInLanes(checks, lanes, lanes === 1)
}

/** Each such check has a shop of its own, so that they can run side by side. */
async function runAgainstShop(check: Check, hasTerminal: boolean): Promise<Outcome> {
  const start = performance.now()
  const shop = await startShop({}, interruption.signal).catch((error: Error) => error)
  if (shop instanceof Error) {
    return { name: check.name, passed: false, seconds: secondsSince(start), output: shop.message }
  }
  printStep(`The shop for ${check.name} is open. Its log is ${shop.logFile}`)
  try {
    return await runCheck(check, hasTerminal, { TEST_SHOP_DIR: shop.dataDir })
  } finally {
    await shop.stop()
  }
}

async function runWithShops(checks: Check[]): Promise<Outcome[]> {
  if (checks.length === 0 || process.env.TEST_SHOP_DIR) return runInLanes(checks, 1, true)
  printStep('Starting shops for the tests (the first build takes a minute or two)')
  return Promise.all(checks.map((check) => runAgainstShop(check, check === checks.at(-1))))
}

/** From where Vitest or Playwright describes what failed, or else from Vitest's count of tests. */
const REPORT = /^(⎯+ (Failed|Unhandled) | {2}1\) | *Test Files)[^]*/m

function printSummary(outcomes: Outcome[], seconds: number) {
  for (const { name, passed, output, wasShown } of outcomes) {
    if (wasShown && (passed || outcomes.length === 1)) continue
    const shown = REPORT.exec(stripVTControlCharacters(output))?.[0] ?? (passed ? '' : output)
    if (shown) console.log(`\n── ${name} ──\n${shown.trimEnd()}`)
  }
  console.log()
  for (const { name, passed, seconds } of outcomes) {
    const verdict = passed ? styleText('green', 'passed') : styleText('red', 'FAILED')
    console.log(`  ${name.padEnd(10)}${verdict}${`${seconds}`.padStart(6)} s`)
  }
  const failed = outcomes.filter(({ passed }) => !passed).map(({ name }) => name)
  const verdict = failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All passed'
  console.log(`\n${verdict} (${seconds} s).`)
}

void stopRequested().then(() => {
  interruption.abort()
  interruptChecks()
})

try {
  const start = performance.now()
  const checks = chooseChecks(process.argv.slice(2))
  const withShop = checks.filter((check) => check.needsShop)
  const without = checks.filter((check) => !check.needsShop)
  rmSync(join(projectRoot, 'test-results'), { recursive: true, force: true })
  printStep(`Running ${checks.map(({ name }) => name).join(', ')}`)

  const groups = [runWithoutShops(without, withShop.length > 0), runWithShops(withShop)]
  const outcomes = (await Promise.all(groups)).flat()
  if (!interruption.signal.aborted) printSummary(outcomes, secondsSince(start))
  process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1
} catch (error) {
  console.error(describeFailure(error))
  process.exitCode = 1
}
process.stdout.write('', () => process.exit())
