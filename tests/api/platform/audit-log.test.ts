import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { paidOrder } from '../../support/orders.ts'
import { admin, newCustomer, type Person } from '../../support/people.ts'

let boss: Person
beforeAll(async () => {
  boss = await admin()
})

/** The summaries that the admin's action adds to the log. */
async function recordsOf(action: () => Promise<unknown>) {
  const ids = (await sql('select id from audit_records')).map(({ id }) => id)
  await action()
  const added = await sql('select summary from audit_records where id <> all($1) and actor = $2', [
    ids,
    boss.email,
  ])
  return added.map(({ summary }) => summary).join('\n')
}

test('a refund and a cancellation are recorded with their order', async () => {
  const { id, number } = await paidOrder(await newCustomer())
  const refund = await recordsOf(() =>
    must(boss.post(`/api/orders/${id}/refund`, { amount: 500, reason: 'Late' })),
  )
  expect(refund).toContain(number)
  expect(refund).toContain('$5.00')
  const cancellation = await recordsOf(() =>
    must(boss.post(`/api/orders/${id}/cancel`, { reason: 'Asked to' })),
  )
  expect(cancellation).toContain(`Order cancelled: order ${number}`)
})

test('delivering, replacing and editing a song are recorded, without its words', async () => {
  const { id, number } = await paidOrder(await newCustomer())
  const upload = async () => must(boss.upload('/api/songs', await audioFile('mp3'), { order: id }))
  expect(await recordsOf(upload)).toContain(`Song delivered: order ${number}`)
  expect(await recordsOf(upload)).toContain(`Song file replaced: order ${number}`)
  const { song } = await must(boss.get(`/api/orders/${id}?depth=0`))
  const edit = await recordsOf(() =>
    must(boss.patch(`/api/songs/${song}`, { lyrics: 'Private words' })),
  )
  expect(edit).toBe(`Song ${song} changed. Lyrics edited`)
})

test('a price is recorded from first to last, whatever part of the response the admin selects', async () => {
  let path = ''
  const added = await recordsOf(async () => {
    const { doc } = await must(
      boss.post('/api/add-ons', { name: 'Ribbon', description: 'Red', price: 300, active: false }),
    )
    path = `/api/add-ons/${doc.id}?select[key]=true`
  })
  expect(added).toBe('Add-on "Ribbon" ($3.00) added')
  expect(await recordsOf(() => must(boss.patch(path, { price: 450 })))).toBe(
    'Add-on "Ribbon" ($4.50) changed. Price: $3.00 → $4.50',
  )
  expect(await recordsOf(() => boss.patch(path, { price: 1 }))).toBe('')
  expect(await recordsOf(() => must(boss.delete(path)))).toBe('Add-on "Ribbon" ($4.50) deleted')
})

test('a change to a package or to the terms of sale is recorded with both values', async () => {
  const [basic] = (await must(boss.get('/api/packages?where[key][equals]=basic'))).docs
  const { shippingDays } = await must(boss.get('/api/globals/terms-of-sale'))
  const save = async (price: number, days: number) => {
    await must(boss.patch(`/api/packages/${basic.id}`, { price }))
    await must(boss.post('/api/globals/terms-of-sale', { shippingDays: days }))
  }
  onTestFinished(() => save(basic.price, shippingDays))
  const records = await recordsOf(() => save(2999, 9))
  expect(records.split('\n').sort()).toEqual([
    'Package "Basic Song" changed. Price: $24.99 → $29.99',
    `Terms of sale changed. Days for shipping: ${shippingDays} → 9`,
  ])
})

test('seeding the catalogue and changing a role are recorded', async () => {
  expect(await recordsOf(() => must(boss.post('/api/seed-stripe-catalog')))).toContain('Stripe')
  const { id } = await newCustomer()
  const setRole = (role: string) => must(boss.patch(`/api/users/${id}`, { role }))
  expect(await recordsOf(() => setRole('editor'))).toMatch(/editor/i)
  await setRole('customer')
})

test.each([
  `update audit_records set actor = 'someone else'`,
  'delete from audit_records',
  'truncate audit_records',
])('the database itself refuses to %s', async (statement) => {
  await expect(sql(`begin; ${statement}; rollback`)).rejects.toThrow(
    'Audit records cannot be changed or deleted',
  )
})
