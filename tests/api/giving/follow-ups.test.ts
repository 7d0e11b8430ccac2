import { expect, onTestFinished, test } from 'vitest'
import { aYearAfter, formatPlainDay } from '../../../cms/domain/giving/next-year.ts'
import { addDays } from '../../../cms/domain/values/plain-days.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import {
  aPlayedGift,
  aTickedDraft,
  followUpTo,
  leaveFor,
  outcomesFor,
  playGift,
  sweep,
} from '../../support/follow-ups.ts'
import { linkIn, mailsTo } from '../../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../../support/order-states.ts'
import { paidOrder, payments, startCheckout } from '../../support/orders.ts'
import { admin, editor, newCustomer } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

const inDays = (days: number) => addDays(new Date().toJSON().slice(0, 10), days)
const saying = (words: string) => [expect.stringContaining(words)]

async function changeWording(mail: string, changes: object) {
  const staff = await editor()
  const { docs } = await must(staff.get(`/api/mail-wordings?where[mail][equals]=${mail}`))
  onTestFinished(async () => {
    await sql('update mail_wordings set switched_on = true, subject = null, opening = null')
  })
  return staff.patch(`/api/mail-wordings/${docs[0].id}`, changes)
}

test('whoever asked is reminded once of an order left before or at the payment page', async () => {
  const [before, early] = [await aTickedDraft(), await aTickedDraft()]
  const unasked = await aTickedDraft({ remindUnfinished: undefined })
  const [atStripe, paid] = [await newCustomer(), await newCustomer()]
  const { orderId } = await startCheckout(atStripe, { remindUnfinished: true })
  await paidOrder(paid, { remindUnfinished: true })
  for (const each of [before.customer, unasked.customer, atStripe, paid]) await leaveFor(each, 25)
  await leaveFor(early.customer, 23)
  await Promise.all([sweep(), sweep()])
  await sweep()

  for (const customer of [before.customer, atStripe]) {
    expect(await outcomesFor(customer)).toEqual(['sent'])
    await followUpTo(customer)
    expect(await mailsTo(customer.email, 'Your song for Mum is where you left it')).toHaveLength(1)
  }
  expect(linkIn(await followUpTo(before.customer))).toContain(
    `/create?draft=${before.draft.id}&utm_source=email&utm_campaign=unfinished-order#review`,
  )
  expect(linkIn(await followUpTo(atStripe))).toContain(`draft=${orderId}`)
  expect(await outcomesFor(unasked.customer)).toEqual([])
  expect(await outcomesFor(early.customer)).toEqual(['waiting'])
  expect(await outcomesFor(paid)).toEqual(saying('finished the order'))

  // Unticking and ticking again asks for nothing new.
  for (const remindUnfinished of [false, true])
    await aTickedDraft({ ...before.draft, ...before, remindUnfinished, editedAt: Date.now() })
  await leaveFor(before.customer, 25)
  await sweep()
  expect(await mailsTo(before.customer.email, 'where you left it')).toHaveLength(1)
})

test('two unfinished songs bring one reminder, and a deleted or long forgotten one none', async () => {
  const { customer } = await aTickedDraft()
  await aTickedDraft({ customer, recipientName: 'Dad' })
  const [deleted, forgotten] = [await aTickedDraft(), await aTickedDraft()]
  await must(deleted.customer.delete(`/api/drafts/${deleted.draft.id}`))
  for (const each of [customer, deleted.customer]) await leaveFor(each, 25)
  await leaveFor(forgotten.customer, 24 * 4)
  await sweep()

  expect((await outcomesFor(customer)).toSorted()).toEqual([...saying('that week'), 'sent'])
  expect(await outcomesFor(deleted.customer)).toEqual(saying('deleted'))
  expect(await outcomesFor(forgotten.customer)).toEqual(saying('time had passed'))
})

test('a review is asked for two days after the play, in the staff’s words, and keeps a surprise', async () => {
  const wording = { subject: 'Did {{recipient}} cry?', opening: 'Hooray for {{song title}}!' }
  await must(await changeWording('review-request', wording))
  const played = await aPlayedGift({ title: 'The Lake' })
  const surprise = await aPlayedGift({ title: 'Secret Title', surprise: true })
  const recent = await aPlayedGift({ hoursAgo: 47 })
  await sweep()

  const mail = await followUpTo(played.customer)
  expect(mail.subject).toBe('Did Mum cry?')
  expect(mail.text).toContain('Hooray for The Lake!')
  expect(linkIn(mail)).toContain(
    `/dashboard?review=${played.id}&utm_source=email&utm_campaign=review-request`,
  )
  const discreet = await followUpTo(surprise.customer)
  expect(`${discreet.subject} ${discreet.text.slice(0, 200)}`).not.toMatch(/Mum|song|gift/i)
  expect(discreet.html).not.toMatch(/Secret Title|<img/)
  expect(await outcomesFor(recent.customer)).toEqual([])
})

test('a memorial, a refund or a dispute leaves a customer in peace about every song', async () => {
  const memorial = await aPlayedGift({ occasion: 'memorial' })
  const named = await aPlayedGift({ occasion: 'other', occasionName: 'Her funeral' })
  const [refunded, disputed] = [await aPlayedGift({ hoursAgo: 1 }), await aPaidOrder()]
  await must(
    (await admin()).post(`/api/orders/${refunded.id}/refund`, { amount: 100, reason: 'Sorry' }),
  )
  await playGift(refunded)
  await payments().control(`/sessions/${disputed.sessionId}/dispute`)
  await waitFor(
    'the dispute',
    async () => (await sql('select from disputes where order_id = $1', [disputed.id])).length > 0,
  )
  for (const { customer } of [memorial, refunded, disputed]) {
    expect(await must(customer.get('/api/reminders?occasion=birthday'))).toEqual({})
    await aTickedDraft({ customer })
    await sql(`update orders set paid_at = paid_at - interval '2 days' where user_id = $1`, [
      customer.id,
    ])
    await leaveFor(customer, 25)
  }
  await sweep()

  const twice = (words: string) => [...saying(words), ...saying(words)]
  expect(await outcomesFor(memorial.customer)).toEqual(twice('in memory of'))
  expect(await outcomesFor(named.customer)).toEqual(saying('in memory of'))
  expect(await outcomesFor(refunded.customer)).toEqual(twice('refunded'))
  expect(await outcomesFor(disputed.customer)).toEqual(saying('disputed'))
})

test('next year’s reminder comes four weeks ahead, and follows a changed date', async () => {
  const { id, customer } = await aDeliveredOrder({ neededBy: inDays(40), timeZone: 'UTC' })
  await must(customer.post('/api/reminders', { kind: 'next-year', songId: id, wanted: true }))
  async function withDayIn(days: number) {
    const day = addDays(inDays(days), -365)
    await sql('update orders set needed_by = $2 where id = $1', [id, day])
    await leaveFor(customer, 24 * 3)
    await sweep()
    return day
  }
  await withDayIn(31)
  expect(await outcomesFor(customer)).toEqual(['waiting'])
  const day = await withDayIn(25)

  const mail = await followUpTo(customer)
  expect(mail.subject).toBe('Almost a year since your song for Mum')
  expect(mail.text).toContain(
    `was needed by ${formatPlainDay(day)}. If you would like another for ${formatPlainDay(aYearAfter(day))}`,
  )
  expect(linkIn(mail)).toContain('/create?new&utm_source=email&utm_campaign=next-year')
  expect((await must(customer.get('/api/follow-ups'))).reminders).toEqual([])
})

test('what falls due while a mail is switched off is not sent once it is on again', async () => {
  const { customer } = await aTickedDraft()
  await must(await changeWording('unfinished-order', { switchedOn: false }))
  expect(Object.keys(await must(customer.get('/api/reminders?occasion=birthday')))).toEqual([
    'next-year',
  ])
  await leaveFor(customer, 25)
  await sweep()
  await must(await changeWording('unfinished-order', { switchedOn: true }))
  await sweep()

  expect(await outcomesFor(customer)).toEqual(saying('switched off'))
  const refused = await changeWording('receipt', { switchedOn: false })
  expect(JSON.stringify(refused.body)).toContain('Only the three follow-up mails')
})

test('the demo’s own orders are never followed up', async () => {
  const order = await aDeliveredOrder()
  await sql('update orders set fictional = true where id = $1', [order.id])
  onTestFinished(async () => {
    await sql('update orders set fictional = false where id = $1', [order.id])
  })
  await playGift(order)
  await sweep()
  expect(await outcomesFor(order.customer)).toEqual(saying('test order'))
})
