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

test('with tax and another currency they pay twice more, and all of it comes back', async () => {
  const { url, books, pay } = await newSimulator()
  const checking = runCommand(['check-stripe', '--currency', 'GBP', '--tax'], {
    STRIPE_SECRET_KEY: 'sk_test_check',
    STRIPE_API_URL: url,
  })
  const isToPay = ({ status, shipping_address_collection }, index) =>
    index > 0 && status === 'open' && shipping_address_collection
  for (let paid = 0; paid < 3; paid++) {
    const session = await waitFor('a page to pay on', async () =>
      (await books()).sessions.find(isToPay),
    )
    expect(session.currency).toBe('gbp')
    await pay(session.id)
  }

  expect(await checking).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ok {2}tax is added.*ok {2}tax is included/s),
  })
  const { charged, refunded } = await books()
  expect(refunded).toBe(charged)
})

test('the check says that Stripe Tax is not set up before anything is paid', async () => {
  const { url, control } = await newSimulator()
  await control('/tax', { status: 'pending' })
  const { code, stderr } = await runCommand(['check-stripe', '--tax'], {
    STRIPE_SECRET_KEY: 'sk_test_check',
    STRIPE_API_URL: url,
  })
  expect([code, stderr]).toEqual([1, expect.stringContaining('Stripe Tax is not set up')])
})

test('the check refuses a live key', async () => {
  const { url } = await newSimulator()
  const { code, stderr } = await runCommand(['check-stripe'], {
    STRIPE_SECRET_KEY: 'sk_live_check',
    STRIPE_API_URL: url,
  })
  expect([code, stderr]).toEqual([1, expect.stringContaining('never uses a live one')])
})
