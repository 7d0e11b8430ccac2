import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startSimulator } from '../../cms/demo/payments/start-simulator.ts'
import { TAX_CODES, taxCodeOf } from '../../cms/domain/catalogue/tax-codes.ts'
import { CARDS, simulatorAt } from '../support/simulator.ts'

const folder = mkdtempSync(join(tmpdir(), 'simulator-'))
let running, simulator, stripe

beforeAll(async () => {
  const stateFile = join(folder, 'payments.jsonl')
  running = await startSimulator({ stateFile, publicUrl: '', webhookUrl: '', webhookSecret: 's' })
  simulator = simulatorAt(running.url)
  stripe = simulator.stripe
})
beforeEach(() => simulator.control('/tax'))
afterAll(() => running.stop().then(() => rmSync(folder, { recursive: true })))

function line(unit_amount, tax_behavior = 'exclusive', tax_code = TAX_CODES.audio) {
  const product_data = { name: 'Song', tax_code }
  return { quantity: 1, price_data: { currency: 'gbp', unit_amount, tax_behavior, product_data } }
}

function taxedSession(line_items, more = {}) {
  return stripe.checkout.sessions.create({
    mode: 'payment',
    success_url: 'http://shop.test/done',
    automatic_tax: { enabled: true },
    allow_promotion_codes: true,
    line_items,
    ...more,
  })
}

const read = (id) => stripe.checkout.sessions.retrieve(id, { expand: ['line_items.data.taxes'] })

async function paid(lines, fields = {}, more = {}) {
  const { id } = await taxedSession(lines, more)
  expect((await simulator.pay(id, CARDS.pays, fields)).status).toBe(303)
  return read(id)
}

test('a demo account is set up, and a card alone pays the tax of the currency’s country', async () => {
  expect((await stripe.tax.settings.retrieve()).status).toBe('active')
  const { data } = await stripe.tax.registrations.list({ status: 'active', limit: 100 })
  expect(data.filter(({ country }) => country === 'GB')).toHaveLength(1)
  expect(await paid([line(1000)])).toMatchObject({
    amount_subtotal: 1000,
    amount_total: 1200,
    total_details: { amount_tax: 200 },
    automatic_tax: { status: 'complete' },
  })
})

test('included tax lies inside the total', async () => {
  expect(await paid([line(1200, 'inclusive')])).toMatchObject({
    amount_subtotal: 1200,
    amount_total: 1200,
    total_details: { amount_tax: 200 },
  })
})

test('each line is taxed by its code, after its part of the discount', async () => {
  const lines = [line(3000), line(1000, 'exclusive', TAX_CODES.untaxed)]
  const session = await paid(lines, { promotionCode: 'WELCOME10' })
  expect(session.amount_total).toBe(4140)
  expect(session.line_items.data).toMatchObject([
    { amount_discount: 300, amount_tax: 540, taxes: [{ taxable_amount: 2700 }] },
    { amount_discount: 100, amount_tax: 0, taxes: [{ taxability_reason: 'not_subject_to_tax' }] },
  ])
  const { data } = await stripe.checkout.sessions.listLineItems(session.id)
  expect(data[0]).not.toHaveProperty('taxes')
})

test('the total follows the address until it is paid', async () => {
  const { id, automatic_tax } = await taxedSession([line(1000)])
  expect(automatic_tax.status).toBe('requires_location_inputs')
  for (const [billingCountry, postalCode, total] of [
    ['DE', '10115', 1190],
    ['US', '10001', 1089],
    ['US', '97201', 1000],
    ['GB', 'N1 9GU', 1200],
  ]) {
    await simulator.submit(id, { tax: 'update', billingCountry, postalCode })
    expect(await read(id)).toMatchObject({ status: 'open', amount_total: total })
  }
  await simulator.pay(id, CARDS.challenged, { billingCountry: 'IE' })
  await simulator.submit(id, { challenge: 'approve' })
  await simulator.submit(id, { tax: 'update', billingCountry: 'FR' })
  expect((await read(id)).amount_total).toBe(1230)
  expect((await simulator.books(id)).charged).toBe(1230)
})

test('a parcel is taxed where it goes', async () => {
  const parcel = { shipping_address_collection: { allowed_countries: ['GB', 'DE'] } }
  const fields = { billingCountry: 'GB', shippingCountry: 'DE' }
  expect((await paid([line(1000)], fields, parcel)).amount_total).toBe(1190)
})

test('without a registration there is no error and no tax', async () => {
  await simulator.control('/tax', { registrations: [] })
  expect((await paid([line(1000)])).line_items.data).toMatchObject([
    { amount_total: 1000, taxes: [{ amount: 0, taxability_reason: 'not_collecting' }] },
  ])
})

test('pending settings, an unknown code and a line without a behaviour are refused', async () => {
  await expect(taxedSession([line(100, 'exclusive', 'txcd_12345678')])).rejects.toThrow('tax code')
  await expect(taxedSession([line(100, 'unspecified')])).rejects.toThrow('tax_behavior')
  await simulator.control('/tax', { status: 'pending' })
  await expect(taxedSession([line(100)])).rejects.toThrow('head office')
})

test('a price’s tax behaviour can be given once, and never changed', async () => {
  const product = (await stripe.products.create({ name: 'Song' })).id
  const { id } = await stripe.prices.create({ product, currency: 'gbp', unit_amount: 100 })
  await stripe.prices.update(id, { tax_behavior: 'inclusive' })
  await expect(stripe.prices.update(id, { tax_behavior: 'exclusive' })).rejects.toThrow(
    'cannot be changed',
  )
})

test('a surcharge is taxed as its package, a print as goods and a tip as a tip', () => {
  const chosen = { packages: { own: TAX_CODES.service }, addOns: { artist: TAX_CODES.untaxed } }
  const lines = [
    { kind: 'package', key: 'own' },
    { kind: 'artist', key: 'artist' },
    { kind: 'rush', key: 'own' },
    { kind: 'print', key: 'frame' },
    { kind: 'tip', key: 'tip' },
  ]
  const { service, audio, goods, tip } = TAX_CODES
  const codes = lines.map((each) => taxCodeOf(each, lines, chosen))
  expect(codes).toEqual([service, service, audio, goods, tip])
})
