import { expect, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { tablesHolding } from '../../support/database.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { logInByCode, mailedCode } from '../../support/mailed-code.ts'
import { admin, logIn, newCustomer, newEmail, visitor } from '../../support/people.ts'

const password = 'a first long password'
const VERIFY = '/api/users/login-code/verify'

test('a first password takes a fresh code of one’s own, which is then spent', async () => {
  const me = await logInByCode()
  const set = (proof: object) => me.post('/api/users/change-password', { password, ...proof })
  expect(await must(me.get('/api/users/proofs'))).toEqual({ password: false, code: true })
  for (const proof of [{}, { currentPassword: 'a guess' }, { code: await mailedCode(newEmail()) }])
    expect((await set(proof)).status).toBe(400)

  const code = await mailedCode(me.email, me)
  expect((await must(set({ code }))).message).toBe('Your password is set.')
  expect((await set({ code })).status).toBe(400)
  await logIn({ email: me.email, password })
  await waitForMail(me.email, 'Your password was set')

  const change = { password: 'a second long password', code: await mailedCode(me.email, me) }
  await must(me.patch(`/api/users/${me.id}`, change))
  await logIn({ email: me.email, password: change.password })
})

test('a code changes the address, outlasts a refusal, and the old inbox’s codes end', async () => {
  const [me, email] = [await logInByCode(), newEmail()]
  const code = await mailedCode(me.email, me)
  const taken = (await newCustomer()).email
  expect((await me.post('/api/users/change-email', { email: taken, code })).status).toBe(409)
  await must(me.post('/api/users/change-email', { email, code }))

  const old = await mailedCode(me.email)
  const token = tokenIn(await waitForMail(email, 'Confirm your new email'))
  await must(visitor().post('/api/users/confirm-email', { token }))
  expect((await visitor().post(VERIFY, { email: me.email, code: old })).status).toBe(401)
  expect((await logInByCode(email)).id).toBe(me.id)
})

test('someone without a password downloads their data and deletes the account by a code', async () => {
  const me = await logInByCode()
  expect((await must(me.get('/api/users/export'))).account.email).toBe(me.email)
  await must(me.post('/api/users/delete-account', { code: await mailedCode(me.email, me) }))
  expect(await tablesHolding([me.email])).toEqual([])
  expect((await logInByCode(me.email)).id).not.toBe(me.id)
})

test('a code that was on its way does not bring a deleted account back', async () => {
  const { email, id } = await newCustomer()
  const code = await mailedCode(email)
  await must((await admin()).delete(`/api/users/${id}`))
  expect((await visitor().post(VERIFY, { email, code })).status).toBe(401)
})

test('an artist saves a payout address by a code', async () => {
  const { email, artistId } = await artistWithLogin({ genres: [] })
  try {
    const artist = await logInByCode(email)
    const address = { service: 'wise', email, holder: 'Ann Artist' }
    const code = await mailedCode(email, artist)
    await must(artist.post('/api/studio/payout-address', { ...address, code }))
    expect((await must(artist.get('/api/studio/payout-address'))).address).toMatchObject(address)
  } finally {
    await must((await admin()).patch(`/api/artists/${artistId}`, { _status: 'draft' }))
  }
})
