import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import {
  aPlayedGift,
  aTickedDraft,
  followUpTo,
  leaveFor,
  outcomesFor,
  sweep,
} from '../../support/follow-ups.ts'
import { mailsTo } from '../../support/inbox.ts'
import { paidOrder } from '../../support/orders.ts'
import { admin, newEmail } from '../../support/people.ts'
import { control } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

const THEIR_MAILS = 'select mail_id from follow_ups where user_id = any($1)'

test('a mail that waits in the outbox is judged again as it leaves', async () => {
  const [paid, stopped, unticked, unconfirmed, moved, deleted, interrupted] = await Promise.all(
    Array.from({ length: 7 }, () => aTickedDraft()),
  )
  const [reviewed, refunded, switchedOff] = await Promise.all(
    [1, 2, 3].map(() => aPlayedGift({ hoursAgo: 1 })),
  )
  const drafters = [paid, stopped, unticked, unconfirmed, moved, deleted, interrupted]
  const everyone = [...drafters, reviewed, refunded, switchedOff].map((each) => each!.customer.id)

  await control('inbox/stop')
  onTestFinished(() => control('inbox/start'))
  for (const each of drafters) await leaveFor(each!.customer, 25)
  await sql(
    `update gifts set first_played_at = now() - interval '49 hours' where order_id = any($1)`,
    [[reviewed.id, refunded.id, switchedOff.id]],
  )
  await sweep()
  // The test runs the next try itself, once everything has happened.
  const mailIds = (await sql(THEIR_MAILS, [everyone])).map(({ mail_id }) => mail_id)
  await waitFor('the first tries', async () => {
    const ofThese = `name = 'send-mail' and data->>'id' = any($1)`
    await sql(`delete from pgboss.job where ${ofThese} and state = 'retry'`, [mailIds])
    return (await sql(`select from pgboss.job where ${ofThese}`, [mailIds])).length === 0
  })
  await control('inbox/start')

  await paidOrder(paid!.customer, { draftId: paid!.draft.id })
  await must(stopped!.customer.post('/api/follow-ups', { subscribed: false }))
  await aTickedDraft({
    ...unticked!.draft,
    ...unticked,
    remindUnfinished: false,
    editedAt: Date.now(),
  })
  await sql('update users set confirmed = false where id = $1', [unconfirmed!.customer.id])
  const email = newEmail()
  await sql('update users set email = $2 where id = $1', [moved!.customer.id, email])
  await must((await admin()).delete(`/api/users/${deleted!.customer.id}`))
  await sql(`update mails set sent_at = now() where id in (${THEIR_MAILS})`, [
    [interrupted!.customer.id],
  ])
  const review = { order: reviewed.id, rating: 5, comment: 'She cried.', customerName: 'Ann' }
  await must(reviewed.customer.post('/api/reviews', review))
  await must(
    (await admin()).post(`/api/orders/${refunded.id}/refund`, { amount: 100, reason: 'Sorry' }),
  )

  const [{ mail_id: last }] = await sql(THEIR_MAILS, [[switchedOff.customer.id]])
  await Promise.all(mailIds.filter((id) => id !== last).map((id) => runJob('send-mail', { id })))
  await sql(`update mail_wordings set switched_on = false where mail = 'review-request'`)
  onTestFinished(async () => void (await sql('update mail_wordings set switched_on = true')))
  await runJob('send-mail', { id: last })

  for (const [each, words] of [
    [paid, 'finished the order'],
    [stopped, 'unsubscribed'],
    [unticked, 'no longer wanted'],
    [unconfirmed, 'not confirmed'],
    [interrupted, 'may have arrived'],
    [reviewed, 'written a review'],
    [refunded, 'refunded'],
    [switchedOff, 'switched off'],
    [moved, 'sent'],
  ] as const)
    expect(await outcomesFor(each!.customer)).toEqual([expect.stringContaining(words)])
  expect((await followUpTo({ email })).subject).toContain('where you left it')
  for (const each of drafters)
    expect(await mailsTo(each!.customer.email, 'you left it')).toEqual([])
  expect(await sql('select from mails where "to" = $1', [deleted!.customer.email])).toEqual([])
})
