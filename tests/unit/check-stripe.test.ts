import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startSimulator } from '../../cms/demo/payments/start-simulator.ts'
import { runCommand } from '../support/command-line.ts'
import { simulatorAt } from '../support/simulator.ts'
import { waitFor } from '../support/wait-for.ts'

async function newSimulator() {
  const folder = mkdtempSync(join(tmpdir(), 'simulator-'))
  const stateFile = join(folder, 'payments.jsonl')
  const { url, stop } = await startSimulator({
    stateFile,
    publicUrl: '',
    webhookUrl: '',
    webhookSecret: 'whsec_test',
  })
  onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })))
  return { url, ...simulatorAt(url) }
}

test('an owner who checks their Stripe account pays once, and sees every call pass', async () => {
  const { url, books, pay } = await newSimulator()
  const checking = runCommand(['check-stripe'], {
    STRIPE_SECRET_KEY: 'sk_test_check',
    STRIPE_API_URL: url,
  })
  const session = await waitFor('the page to pay on', async () => (await books()).sessions[1])
  await pay(session.id)

  expect(await checking).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ok  its events are listed'),
  })
  expect(await books()).toMatchObject({ charged: 500, refunded: 500 })
})

test('the check refuses a live key', async () => {
  const { url } = await newSimulator()
  const { code, stderr } = await runCommand(['check-stripe'], {
    STRIPE_SECRET_KEY: 'sk_live_check',
    STRIPE_API_URL: url,
  })
  expect([code, stderr]).toEqual([1, expect.stringContaining('never uses a live one')])
})
