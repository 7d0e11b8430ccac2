import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { describeFailure } from '../../cms/cli/describe-failure.ts'
import { printStep } from '../../cms/cli/print-progress.ts'
import { stopRequested } from '../../cms/cli/stop-requested.ts'
import { startShop } from '../support/start-shop.ts'
import { type Check, chooseChecks } from './checks.ts'
import { interruptChecks, type Outcome, runCheck, secondsSince } from './run-check.ts'

const interruption = new AbortController()

async function runInTurn(checks: Check[], hasTerminal: boolean) {
  const outcomes: Outcome[] = []
  for (const check of checks) outcomes.push(await runCheck(check, hasTerminal))
  return outcomes
}

async function runAgainstShop(checks: Check[]): Promise<Outcome[]> {
  if (checks.length === 0 || process.env.TEST_SHOP_DIR) return runInTurn(checks, true)

  printStep('Starting a shop for the tests (the first build takes a minute or two)')
  const start = performance.now()
  const outcome = (passed: boolean, output = '') => {
    return { name: 'start', passed, seconds: secondsSince(start), output }
  }
  const shop = await startShop({}, interruption.signal).catch((error: Error) => error)
  if (shop instanceof Error) return [outcome(false, shop.message)]

  printStep(`The shop's log is ${shop.logFile}`)
  process.env.TEST_SHOP_DIR = shop.dataDir
  try {
    return [outcome(true), ...(await runInTurn(checks, true))]
  } finally {
    await shop.stop()
  }
}

function printSummary(outcomes: Outcome[], seconds: number) {
  for (const { name, passed, output } of outcomes) {
    // Vitest's count of unit tests is worth seeing even when they pass.
    if (output && (!passed || name === 'unit')) console.log(`\n── ${name} ──\n${output.trimEnd()}`)
  }
  console.log()
  for (const { name, passed, seconds } of outcomes) {
    const verdict = passed ? styleText('green', 'passed') : styleText('red', 'FAILED')
    console.log(`  ${name.padEnd(8)}${verdict}${`${seconds}`.padStart(6)} s`)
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

  // Two lanes, one for each core.
  const lanes = [runInTurn(without, withShop.length === 0), runAgainstShop(withShop)]
  const outcomes = (await Promise.all(lanes)).flat()
  if (!interruption.signal.aborted) printSummary(outcomes, secondsSince(start))
  process.exitCode = outcomes.every(({ passed }) => passed) ? 0 : 1
} catch (error) {
  console.error(describeFailure(error))
  process.exitCode = 1
}
process.stdout.write('', () => process.exit())
