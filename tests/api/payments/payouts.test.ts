import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { payeeAsSeen } from '../../../cms/domain/making/payouts.ts'
import { must } from '../../support/client.ts'
import { sql, tablesHolding } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { addFee, anOwedArtist, saveAddress } from '../../support/payouts.ts'
import { admin } from '../../support/people.ts'

const owedTo = async (artist) => (await must(artist.get('/api/studio/earnings'))).owed
const fileOf = async ({ id }, service) =>
  (await admin()).get(`/api/payout-runs/${id}/file?service=${service}`)

/** The run's button, as a page that is opened now would have it. */
async function runButton(...artists) {
  const boss = await admin()
  const { payees, requestId } = await must(boss.get('/api/payouts/due'))
  const ids = artists.map(({ artistId }) => artistId)
  const seen = Object.fromEntries(payees.map((payee) => [payee.id, payeeAsSeen(payee)]))
  return (changes = {}) =>
    boss.post('/api/payout-runs', { artists: ids, requestId, seen, ...changes })
}

test('an address needs the password, is mailed to the artist, and goes with their account', async () => {
  const artist = await anOwedArtist()
  const wanted = { service: 'wise', email: ` Thief-${randomUUID()}@Example.com`, holder: '李 Zoë' }
  const wrong = { ...wanted, currentPassword: 'not the password' }
  expect((await artist.post('/api/studio/payout-address', wrong)).error).toContain('password')
  const { address: kept } = await must(artist.get('/api/studio/payout-address'))
  expect(kept).toEqual(artist.paidAt)

  const address = await saveAddress(artist, wanted)
  expect(address.email).toBe(wanted.email.trim().toLowerCase())
  await waitForMail(artist.email, 'Your payout address was changed', { containing: address.email })
  const run = await must((await runButton(artist))())
  await waitForMail(artist.email, 'Your statement')
  const exported = await must(artist.get('/api/users/export'))
  expect(exported).toMatchObject({ payoutAddress: address, payouts: [{ email: address.email }] })

  await must(artist.post('/api/users/delete-account', { currentPassword: artist.password }))
  expect(await tablesHolding([address.email, artist.paidAt.email])).toEqual([])
  expect((await fileOf(run, 'wise')).status).toBe(404)
})

test('one run pays everyone once, with a file for each service and a statement for each artist', async () => {
  const ada = await anOwedArtist({ owed: 123450 })
  const bo = await anOwedArtist({ address: { service: 'wise', holder: 'Bo "B", Jr' } })
  const nowhere = await anOwedArtist({ address: null })
  await addFee(bo.artistId, 505)
  const { payees } = await must((await admin()).get('/api/payouts/due'))
  expect(payees.find(({ id }) => id === nowhere.artistId)).toMatchObject({ address: null })
  expect((await (await runButton(ada, nowhere))({ seen: undefined })).status).toBe(409)

  const [mine, theirs] = [await runButton(ada, bo), await runButton(ada, bo)]
  const [run, again] = await Promise.all([must(mine()), must(mine())])
  expect(again).toEqual(run)
  expect((await mine({ artists: [ada.artistId] })).error).toContain('already sent')
  expect((await theirs()).error).toContain('nothing was recorded')
  expect(await Promise.all([ada, bo, nowhere].map(owedTo))).toEqual([0, 0, 2500])

  await saveAddress(ada)
  const [email, amount, currency, id, ...rest] = (await must(fileOf(run, 'paypal'))).split(',')
  expect([email, amount, currency, id.length]).toEqual([ada.paidAt.email, '1234.50', 'USD', 30])
  expect(rest).toEqual([`Run ${run.number}`, 'PAYPAL\r\n'])
  expect((await must(fileOf(run, 'wise'))).split('\r\n')).toEqual([
    'name,recipientEmail,paymentReference,receiverType,amountCurrency,amount,sourceCurrency,targetCurrency,type',
    `"Bo ""B"", Jr",${bo.paidAt.email},Run ${run.number},PERSON,target,30.05,USD,USD,EMAIL`,
    '',
  ])
  const { text } = await waitForMail(bo.email, 'Your statement: a payout of $30.05')
  expect(text).toMatch(/\$25\.00[^]*\$5\.05[^]*\$30\.05/)
  const mails = `select 1 from mails where "to" = $1 and kind = 'payout-statement'`
  expect(await sql(mails, [bo.email])).toHaveLength(1)
})

test('a page from before a new fee or a new address records nothing', async () => {
  const artist = await anOwedArtist()
  for (const change of [() => addFee(artist.artistId, 100), () => saveAddress(artist)]) {
    const press = await runButton(artist)
    await change()
    expect((await press()).error).toContain(artist.name)
  }
  expect(await owedTo(artist)).toBe(2600)
})

test('a payout or a whole run is voided once, and the artists are told', async () => {
  const boss = await admin()
  const [ada, bo] = [await anOwedArtist({ owed: 1100 }), await anOwedArtist()]
  const run = await must((await runButton(ada, bo))())
  const path = `/api/payouts/${run.payouts.find(({ amount }) => amount === 1100).id}/void`
  expect((await boss.post(path)).error).toContain('Give a reason')
  await Promise.all([0, 1].map(() => must(boss.post(path, { reason: 'It bounced' }))))
  await waitForMail(ada.email, 'Your payout of $11.00 was voided', { containing: 'It bounced' })
  expect(await must(fileOf(run, 'paypal'))).not.toContain(ada.paidAt.email)

  const whole = await must(boss.post(`/api/payout-runs/${run.id}/void`, { reason: 'Too early' }))
  expect(whole).toEqual({ voided: 1 })
  expect(await must(ada.get('/api/studio/earnings'))).toMatchObject({
    earned: 1100,
    paidOut: 0,
    owed: 1100,
  })
  expect(await owedTo(bo)).toBe(2500)
  const [{ id: fee }] = await sql(`select id from earnings where kind = 'share' limit 1`)
  expect((await boss.post(`/api/payouts/${fee}/void`, { reason: 'No' })).status).toBe(404)
})
