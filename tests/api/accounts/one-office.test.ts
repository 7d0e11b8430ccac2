import { expect, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must, randomAddress } from '../../support/client.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { newCustomer, newEmail, visitor } from '../../support/people.ts'

/** Gives a new colleague at each call, all behind one address. */
function anOffice() {
  const address = randomAddress()
  return () => Object.assign(visitor(), { address })
}

/** How often each status came back. */
async function repeat(times: number, send: () => Promise<{ status: number }>) {
  const counts: Record<number, number> = {}
  for (let sent = 0; sent < times; sent++) {
    const { status } = await send()
    counts[status] = (counts[status] ?? 0) + 1
  }
  return counts
}

test('an office that has used up its sign-ups and confirmations can still reset a password', async () => {
  const [colleague, { email }] = [anOffice(), await newCustomer()]
  // A refused request counts like any other, and is quicker.
  expect(await repeat(61, () => colleague().post('/api/users'))).toEqual({ 400: 60, 429: 1 })
  const confirm = () => colleague().post('/api/users/verify/no-such-link')
  expect(await repeat(121, confirm)).toEqual({ 403: 120, 429: 1 })

  await must(colleague().post('/api/users/resend-confirmation', { email: newEmail() }))
  await must(colleague().post('/api/users/forgot-password', { email }))
  const token = tokenIn(await waitForMail(email, 'Reset your password'))
  await must(colleague().post('/api/users/preview-link', { token }))
  await must(colleague().post('/api/users/reset-password', { token, password: 'a new password' }))
})

test('logins that succeed leave an office all of its 60 failures, and no more', async () => {
  const [colleague, { email, password }] = [anOffice(), await newCustomer()]
  const logIn = () => colleague().post('/api/users/login', { email, password })
  const guessed = { email: newEmail(), password }
  const guess = () => colleague().post('/api/users/login', guessed)
  expect(await repeat(5, logIn)).toEqual({ 200: 5 })
  expect(await repeat(61, guess)).toEqual({ 401: 4, 423: 56, 429: 1 })
})

test('an office can play a gift, try to thank for it and record names', async () => {
  const [colleague, gift] = [anOffice(), giftApi(await share(await aDeliveredOrder()))]
  expect(await repeat(121, () => colleague().post(`${gift}/played`))).toEqual({ 200: 121 })
  const thank = () => colleague().post(`${gift}/thanks`, { text: 'Thank you' })
  expect(await repeat(12, thank)).toEqual({ 200: 1, 409: 11 })
  await repeat(20, () => colleague().post('/api/name-recordings'))
  await must(colleague().upload('/api/name-recordings', audioFile('mp3')))
})
