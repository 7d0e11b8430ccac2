import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startSimulator } from '../../cms/demo/payments/start-simulator.ts'
import { simulatorAt } from '../support/simulator.ts'

const folder = fs.mkdtempSync(path.join(tmpdir(), 'balance-'))
const stateFile = path.join(folder, 'payments.jsonl')
const shop = createServer((_, response) => response.end())
let running, simulator

async function start() {
  const webhookUrl = `http://127.0.0.1:${(shop.address() as AddressInfo).port}`
  const options = { stateFile, webhookUrl, webhookSecret: 'whsec_test', publicUrl: webhookUrl }
  running = await startSimulator(options)
  simulator = simulatorAt(running.url)
}
beforeAll(async () => {
  await once(shop.listen(0, '127.0.0.1'), 'listening')
  await start()
})
afterAll(async () => {
  await running.stop()
  shop.close()
  fs.rmSync(folder, { recursive: true })
})

async function paidSession() {
  const price_data = { currency: 'usd', unit_amount: 5000, product_data: { name: 'Song' } }
  const { id } = await simulator.stripe.checkout.sessions.create({
    mode: 'payment',
    line_items: [{ quantity: 1, price_data }],
    success_url: 'http://shop.test/done',
  })
  await simulator.pay(id)
  return simulator.stripe.checkout.sessions.retrieve(id)
}

const movesOf = async ({ id }) =>
  (await simulator.balance(id)).map((each) => [each.reporting_category, each.amount, each.fee])

test('the balance follows a charge, its refunds and its dispute, and no fee comes back', async () => {
  const session = await paidSession()
  const { payment_intent } = session
  const refund = await simulator.stripe.refunds.create({ payment_intent, amount: 1000 })
  await simulator.control(`/refunds/${refund.id}`, { status: 'failed' })
  await simulator.turnOn({ scope: session.id, balance: 'low' })
  const unfunded = await simulator.stripe.refunds.create({ payment_intent, amount: 200 })
  await simulator.control(`/refunds/${unfunded.id}`, { status: 'canceled' })
  const inquiry = { amount: 700, status: 'warning_needs_response' }
  const { id } = await simulator.control(`/sessions/${session.id}/dispute`, inquiry)
  expect(await movesOf(session)).toHaveLength(3)

  for (const status of ['needs_response', 'under_review', 'won'])
    await simulator.control(`/disputes/${id}`, { status })
  expect(await movesOf(session)).toEqual([
    ['charge', 5000, 175],
    ['refund', -1000, 0],
    ['refund_failure', 1000, 0],
    ['dispute', -700, 1500],
    ['dispute_reversal', 700, 0],
  ])
})

test('the list is newest first, expands its sources, and refuses what it does not know', async () => {
  const { payment_intent } = await paidSession()
  const { balanceTransactions } = simulator.stripe
  const { data } = await balanceTransactions.list({ limit: 1, expand: ['data.source'] })
  expect(data).toMatchObject([{ net: 4825, source: { object: 'charge', payment_intent } }])
  await expect(balanceTransactions.list({ payment_intent })).rejects.toThrow('unknown parameter')
  await expect(balanceTransactions.list({ limit: 101 })).rejects.toThrow('limit')
})

test('payments from before it kept a balance get their transactions, once', async () => {
  const session = await paidSession()
  await simulator.stripe.refunds.create({ payment_intent: session.payment_intent })
  const before = await movesOf(session)
  await running.stop()
  const lines = fs.readFileSync(stateFile, 'utf8').trim().split('\n')
  const older = lines
    .flatMap((line) => JSON.parse(line))
    .filter(({ object }) => object !== 'balance_transaction')
    .map(({ balance_transaction, balance_transactions, ...record }) => record)
  fs.writeFileSync(stateFile, `${JSON.stringify(older)}\n`)

  await start()
  await running.stop()
  await start()
  expect(await movesOf(session)).toEqual(before)
})
