import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { paidOrder } from '../../support/orders.ts'
import { tokenIn, waitForMail } from '../../support/inbox.ts'
import { logIn, newCustomer, visitor, type Person } from '../../support/people.ts'

const words = { recipientName: 'Mum', story: 'She taught me to swim.' }
const aDraft = (changes = {}) => ({ id: randomUUID(), editedAt: Date.now(), ...words, ...changes })
const save = async (person: Person, draft: object) =>
  (await must(person.post('/api/draft', draft))).draft
const read = async (person: Person) => (await must(person.get('/api/draft'))).draft

test('a draft belongs to one account, which can discard it', async () => {
  const [writer, other] = await Promise.all([newCustomer(), newCustomer()])
  const saved = await save(writer, aDraft())
  expect(await read(writer)).toMatchObject({ ...words, userId: writer.id })
  expect(await save(other, saved)).toBeNull()
  expect((await visitor().get('/api/draft')).status).toBe(401)
  await must(writer.delete('/api/draft'))
  expect(await read(writer)).toBeNull()
})

test('the newest edit wins in whatever order saves arrive, and a fast clock gains nothing', async () => {
  const writer = await newCustomer()
  const draft = aDraft({ editedAt: Date.now() - 60_000 })
  await Promise.all(
    [3, 9, 1, 7, 5].map((n) =>
      save(writer, { ...draft, story: `Version ${n}`, editedAt: draft.editedAt + n }),
    ),
  )
  expect((await read(writer)).story).toBe('Version 9')

  await save(writer, { ...draft, story: 'From next year', editedAt: Date.now() + 3e10 })
  expect((await save(writer, { ...draft, story: 'Now', editedAt: Date.now() })).story).toBe('Now')
})

test('a few taps on another device do not replace a written story', async () => {
  const writer = await newCustomer()
  await save(writer, aDraft({ editedAt: Date.now() - 60_000 }))
  expect(await save(writer, aDraft({ story: '', occasion: 'wedding' }))).toMatchObject(words)
})

test('a long story is kept whole, and one beyond the bound is refused rather than cut', async () => {
  const writer = await newCustomer()
  const story = '🎵'.repeat(20_000)
  await save(writer, aDraft({ story }))
  const refused = await writer.post('/api/draft', aDraft({ story: `${story}.` }))
  expect([refused.status, refused.error]).toEqual([
    400,
    'A draft can hold up to 20,000 characters in each field.',
  ])
  expect((await read(writer)).story).toBe(story)
})

test('payment drops the draft that was paid for good, and leaves the draft of another song', async () => {
  const writer = await newCustomer()
  const paid = await save(writer, aDraft())
  await paidOrder(writer, { draftId: paid.id, orderDetails: words })
  expect(await read(writer)).toBeNull()
  expect(await save(writer, { ...paid, editedAt: Date.now() })).toBeNull()

  const rewritten = await save(writer, { ...paid, recipientName: 'Dad', editedAt: Date.now() })
  expect(rewritten.id).not.toBe(paid.id)
  await paidOrder(writer, { draftId: randomUUID() })
  expect(await read(writer)).toEqual(rewritten)
})

test('a draft is erased 30 days after its last edit', async () => {
  const [old, recent] = await Promise.all([newCustomer(), newCustomer()])
  const daysAgo = (days: number) => aDraft({ editedAt: Date.now() - days * 86_400_000 })
  await save(old, daysAgo(30.1))
  await save(recent, daysAgo(29.9))
  expect(await read(old)).toBeNull()
  await runJob('drop-expired-drafts')
  const left = await sql('select user_id from drafts where user_id = any($1)', [
    [old.id, recent.id],
  ])
  expect(left).toEqual([{ user_id: recent.id }])
})

const sync = (person: Person, draft: object) => must(person.post('/api/drafts', draft))
const titles = async (person: Person) =>
  (await must(person.get('/api/drafts'))).drafts.map(({ title }) => title)

test('an account keeps up to 20 songs, which nobody else can open or erase', async () => {
  const [writer, other] = await Promise.all([newCustomer(), newCustomer()])
  const mum = (await sync(writer, aDraft({ editedAt: Date.now() - 1000 }))).draft
  await sync(writer, aDraft({ recipientName: 'Dad', occasion: 'memorial' }))
  await sync(writer, aDraft({ recipientName: '', story: '', genre: 'pop' }))
  await must(other.delete(`/api/drafts/${mum.id}`))
  expect((await must(other.get(`/api/drafts/${mum.id}`))).draft).toBeNull()
  expect(await titles(writer)).toEqual(['In memory of Dad', 'A song for Mum'])

  for (let n = 2; n < 20; n++) await sync(writer, aDraft())
  const refused = await writer.post('/api/drafts', aDraft())
  expect([refused.status, refused.error]).toEqual([409, expect.stringContaining('up to 20')])
  expect(await titles(writer)).toHaveLength(20)
  expect((await must(writer.get('/api/users/export'))).drafts).toHaveLength(20)
})

test('a page that was left open changes only what was edited on it, and loses no story', async () => {
  const laptop = await newCustomer()
  const phone = await logIn(laptop)
  const { draft } = await sync(laptop, aDraft())
  const edit = (changes: object, seen: object) => ({
    ...draft,
    ...changes,
    seen,
    editedAt: Date.now(),
  })
  const story = { story: draft.story }

  await sync(phone, edit({ story: 'She taught me to sail.' }, story))
  const calm = await sync(laptop, edit({ wishes: { voice: 'female' } }, { voice: '' }))
  expect(calm.draft).toMatchObject({ story: 'She taught me to sail.', wishes: { voice: 'female' } })
  expect(await titles(laptop)).toHaveLength(1)

  await sync(phone, edit({ story: 'She taught me to row.' }, { story: 'She taught me to sail.' }))
  expect(await sync(laptop, edit({ story: 'She sang.' }, story))).toMatchObject({ copied: true })
  // The response was lost, and the writer went on.
  const last = edit({ story: 'She sings.' }, story)
  await sync(laptop, last)
  await sync(laptop, { ...last, story: 'Sent earlier', editedAt: last.editedAt - 1 })
  const { drafts } = await must(laptop.get('/api/users/export'))
  expect(drafts.map((each) => each.story)).toEqual(['She sings.', 'She taught me to row.'])
})

test('a draft that was erased comes back only with new words', async () => {
  const writer = await newCustomer()
  const { draft } = await sync(writer, aDraft())
  await must(writer.delete(`/api/drafts/${draft.id}`))
  expect((await sync(writer, { ...draft, seen: {} })).draft).toBeNull()
  await sync(writer, { ...draft, story: 'More', seen: { story: draft.story } })
  expect(await read(writer)).toMatchObject({ story: 'More' })
})

test('a draft that comes with a request for a new password joins the account only through its link', async () => {
  const writer = await newCustomer()
  const { email } = writer
  await must(visitor().post('/api/users/forgot-password', { email, draft: aDraft() }))
  expect(await titles(writer)).toEqual([])
  const elsewhere = visitor()
  const token = tokenIn(await waitForMail(email, 'Reset your password'))
  await must(elsewhere.post('/api/users/reset-password', { token, password: 'quite a new one' }))
  expect(await read(elsewhere)).toMatchObject(words)
})
