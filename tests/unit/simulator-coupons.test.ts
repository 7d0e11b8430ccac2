import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startSimulator } from '../../cms/demo/payments/start-simulator.ts'
import { simulatorAt } from '../support/simulator.ts'

const folder = mkdtempSync(join(tmpdir(), 'simulator-'))
let running, simulator

beforeAll(async () => {
  const stateFile = join(folder, 'payments.jsonl')
  running = await startSimulator({ stateFile, publicUrl: '', webhookUrl: '', webhookSecret: 's' })
  simulator = simulatorAt(running.url)
})
afterAll(() => running.stop().then(() => rmSync(folder, { recursive: true })))

function session(currency: string, more = {}) {
  const price_data = { currency, unit_amount: 1000, product_data: { name: 'Song' } }
  return simulator.stripe.checkout.sessions.create({
    mode: 'payment',
    success_url: 'http://shop.test/done',
    line_items: [{ quantity: 1, price_data }],
    ...more,
  })
}

async function off(amount_off: number, currency: string, more = {}) {
  const { id } = await simulator.stripe.coupons.create({ amount_off, currency, ...more })
  return { discounts: [{ coupon: id }] }
}

test('a coupon for one use lowers one total, and shows on the page in its currency', async () => {
  const once = await off(300, 'gbp', { name: 'SPRING', max_redemptions: 1 })
  const { id, amount_total } = await session('gbp', once)
  expect(amount_total).toBe(700)
  const page = await (await fetch(`${running.url}/pay/${id}`)).text()
  expect(page).toMatch(/Code SPRING[^£]+£3\.00[^]+Pay £7\.00/)
  await simulator.pay(id)
  await expect(session('gbp', once)).rejects.toMatchObject({ code: 'coupon_expired' })
})

test('what is left must be nothing, or at least the currency’s minimum', async () => {
  expect((await session('gbp', await off(970, 'gbp'))).amount_total).toBe(30)
  expect((await session('eur', await off(2000, 'eur'))).amount_total).toBe(0)
  await expect(session('eur', await off(970, 'eur'))).rejects.toThrow('at least €0.50')
})

test('a coupon goes with neither promotion codes nor another currency', async () => {
  const coupon = await off(100, 'eur')
  await expect(session('eur', { ...coupon, allow_promotion_codes: true })).rejects.toThrow('one of')
  await expect(session('gbp', coupon)).rejects.toThrow('another currency')
})

test('a coupon’s id is taken once, and its name and end are checked', async () => {
  await off(100, 'eur', { id: 'mine' })
  await expect(off(100, 'eur', { id: 'mine' })).rejects.toThrow('already exists')
  await expect(off(100, 'eur', { name: 'N'.repeat(41) })).rejects.toThrow('name')
  await expect(off(100, 'eur', { redeem_by: 1 })).rejects.toThrow('future')
})
