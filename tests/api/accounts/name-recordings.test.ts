import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { runJob, sql } from '../../support/database.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { newCustomer, newEmail, visitor } from '../../support/people.ts'
import { recordingFrom, saveRecording } from '../../support/recordings.ts'
import { shopDir } from '../../support/shop.ts'
import { waitFor } from '../../support/wait-for.ts'

const draftWith = (recordingId: string) => ({
  id: randomUUID(),
  editedAt: Date.now(),
  wishes: { recordingId },
})

test.each(['Chrome', 'Firefox', 'Safari'] as const)(
  'a name recorded in %s comes back as an MP3 of the same length',
  async (browser) => {
    const person = visitor()
    const id = await saveRecording(person, recordingFrom(browser))
    const track = await must(person.get(`/api/name-recordings/${id}/track`))
    const { bytes, headers } = await person.get(track.url)
    const decode = '-v error -f mp3 -i - -ar 1000 -ac 1 -f u8 -'.split(' ')
    expect(headers.get('content-type')).toBe('audio/mpeg')
    expect(execFileSync('ffmpeg', decode, { input: bytes }).length / 1000).toBeCloseTo(2, 0)
    expect((await person.get(track.url, { range: 'bytes=0-1' })).status).toBe(206)
  },
)

test('a recording that is too long, too large or no sound at all is refused with the reason', async () => {
  const send = async (file) => (await visitor().upload('/api/name-recordings', file)).error
  const text = { name: 'name.webm', mimeType: 'audio/webm', buffer: Buffer.from('shiv-AWN') }
  expect(await send(recordingFrom('Chrome', 15.3))).toBeUndefined()
  expect(await send(recordingFrom('Chrome', 17))).toBe('A recording can be up to 15 seconds long.')
  expect(await send(text)).toContain('does not hold audio')
  expect(await send({ ...text, buffer: Buffer.alloc(10 * 1024 * 1024) })).toContain('than 10MB')
})

test("from sign-up on, a visitor's recording opens for nobody else and cannot be ordered with", async () => {
  const [person, stranger] = [visitor(), await newCustomer()]
  const recordingId = await saveRecording(person)
  const audio = `/api/name-recordings/${recordingId}/audio`
  const account = { email: newEmail(), password: 'a long password', fullName: 'Sam' }
  await must(person.post('/api/users', { ...account, draft: draftWith(recordingId) }))

  await must(stranger.post('/api/draft', draftWith(recordingId)))
  expect([(await visitor().get(audio)).status, (await stranger.get(audio)).status]).toEqual([
    401, 404,
  ])
  const request = orderRequest({ orderDetails: { wishes: { recordingId } } })
  expect((await stranger.post('/api/create-checkout', request)).error).toContain('record it again')
})

test('after 30 days a recording goes with its file, unless a draft or an order has it', async () => {
  const customer = await newCustomer()
  const ids = await Promise.all([1, 2, 3, 4].map(() => saveRecording(customer)))
  const [unused, drafted, ordered, fresh] = ids
  await aPendingOrder({ customer, wishes: { recordingId: ordered } })
  await must(customer.post('/api/draft', draftWith(drafted!)))
  const old = await sql(
    `update name_recordings set updated_at = now() - interval '31 days' where id = any($1) returning id, filename`,
    [[unused, drafted, ordered]],
  )
  const file = join(
    shopDir(),
    'files/name-recordings',
    old.find(({ id }) => id === unused).filename,
  )
  expect(existsSync(file)).toBe(true)

  await runJob('drop-unused-recordings')
  await waitFor('the file to go', () => !existsSync(file))
  const left = await sql('select id from name_recordings where id = any($1)', [ids])
  expect(left.map(({ id }) => id).sort()).toEqual([drafted, ordered, fresh].sort())
})

test('a recording too short for a name is refused, and a quick one does not read 0:00', async () => {
  const person = visitor()
  const refusal = await person.upload('/api/name-recordings', recordingFrom('Chrome', 0.2))
  expect([refusal.status, refusal.error]).toEqual([400, expect.stringContaining('too short')])
  const id = await saveRecording(person, recordingFrom('Chrome', 0.7))
  expect((await must(person.get(`/api/name-recordings/${id}/track`))).seconds).toBe(1)
})
