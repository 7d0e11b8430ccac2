import { beforeAll, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { letTimePass } from '../../support/clock.ts'
import { waitForMail } from '../../support/inbox.ts'
import { mailsAbout, orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { saveRecording } from '../../support/recordings.ts'

const mp3 = audioFile('mp3', { seconds: 1 })
const WORDS = { recipientName: 'Zoë', story: 'She rows at dawn.' }

let artist, customer
beforeAll(async () => {
  ;[artist, customer] = await Promise.all([artistWithLogin(), newCustomer()])
})

test('wishes beyond their limits are refused by name', async () => {
  const refusal = async (wishes) =>
    (await customer.post('/api/create-checkout', orderRequest({ orderDetails: { wishes } }))).error
  expect(await refusal({ neverSay: 'x'.repeat(61) })).toContain('Never say takes up to 5 lines')
  expect(await refusal({ mood: 'furious' })).toBe('Please choose a mood from the list')
  expect(await refusal({ recordingId: 'none' })).toContain('record it again')
})

test('the artist hears the name, learns of each correction, and reads only chosen memories, until the window closes', async () => {
  const wishes = {
    mustSay: ' the lake \r\n\r\nthe lake\nZoë',
    recordingId: await saveRecording(customer),
  }
  const { id, read } = await anAcceptedOrder(artist, { customer, ...WORDS, wishes })
  const path = `/api/orders/${id}`
  const { url } = await must(customer.post(`${path}/memories/link`, { open: true }))
  const link = `/api${new URL(url).pathname}`
  for (const author of ['May', 'Lee']) await must(visitor().post(link, { author, text: 'Oars' }))

  await letTimePass(id, { hours: 47 })
  const correction = { ...WORDS, story: 'She rows at dusk.' }
  await must(customer.post(`${path}/brief`, correction))
  await must(customer.post(`${path}/brief`, correction))
  expect(await mailsAbout(id, 'brief-corrected')).toBe(1)
  await waitForMail(artist.email, 'was corrected', { containing: 'Changed: story.' })
  expect((await artist.post(`${path}/brief`, WORDS)).status).toBe(404)

  await letTimePass(id, { hours: 1 })
  expect((await customer.post(`${path}/brief`, WORDS)).error).toContain('no longer be corrected')
  expect((await visitor().post(link, { author: 'Kim', text: 'Late' })).status).toBe(404)
  const { memories } = await must(customer.get(`${path}/memories`))
  await must(customer.post(`${path}/memories/choose`, { ids: [memories[1].id] }))
  await waitForMail(artist.email, 'Memories', { containing: 'One memory was added' })
  expect((await artist.get(`${path}/memories`)).status).toBe(404)

  const extras = await must(artist.get(`${path}/brief`))
  expect((await read()).story).toBe(correction.story)
  expect(extras).toMatchObject({
    wishes: { mustSay: 'the lake\nZoë' },
    memories: [{ author: 'Lee' }],
    corrections: [{ changes: [{ label: 'Story', before: WORDS.story, after: correction.story }] }],
  })
  expect((await artist.get(extras.recording.url)).ok).toBe(true)
  await must(artist.post(`${path}/decline`, { reason: 'Lost my voice' }))
  expect((await artist.get(extras.recording.url)).status).toBe(404)
  expect((await artist.get(`${path}/brief`)).status).toBe(404)
})

test("an artist's song needs every tick of the newest brief, and staff are warned of lyrics that differ", async () => {
  const wishes = { mustSay: 'Zoë', pronunciation: 'ZO-ee' }
  const { id } = await anAcceptedOrder(artist, { customer, wishes })
  const upload = (ticked) =>
    artist.upload('/api/songs', mp3, { order: id, lyrics: 'ZOE, never old', ticked })
  expect((await upload(undefined)).error).toMatch(/says “Zoë”; The name is sung/)

  const corrected = { ...WORDS, wishes: { ...wishes, neverSay: 'old' } }
  await must(customer.post(`/api/orders/${id}/brief`, corrected))
  const refusal = await upload(['must:Zoë', 'name'])
  expect(refusal.error).toBe('Please check and tick: The song never says “old”.')
  await must(upload(['must:Zoë', 'never:old', 'name']))

  await must(customer.post(`/api/orders/${id}/brief`, { ...corrected, keyMoments: 'The regatta' }))
  const { warnings, sections } = await must((await admin()).get(`/api/orders/${id}/ticket`))
  expect(warnings.join()).toMatch(/corrected after this song.*lyrics do not match/)
  expect(sections.find(({ title }) => title === 'Lyrics against the brief').rows).toEqual([
    { label: 'The song says “Zoë”', text: 'Found in the lyrics', strong: false },
    { label: 'The song never says “old”', text: 'Found in the lyrics', strong: true },
  ])
})

test("a missed item or a mispronounced name leaves Basic's one revision untouched, three times", async () => {
  const wishes = { mustSay: 'the lake' }
  const { id } = await anAcceptedOrder(artist, { customer, package: 'basic', wishes })
  const deliver = async () => must((await admin()).upload('/api/songs', mp3, { order: id }))
  const ask = (more = {}) =>
    customer.post(`/api/orders/${id}/revisions`, { text: 'Again', ...more })
  const details = () => must(customer.get(`/api/my-orders/${id}`))
  await deliver()
  expect((await customer.post(`/api/orders/${id}/brief`, WORDS)).status).toBe(409)
  expect((await ask({ missed: 'must:the sea' })).error).toBe('That is not an item of your brief.')

  await must(ask({ missed: 'must:the lake' }))
  expect(await details()).toMatchObject({
    revisions: [{ text: '“the lake” is missing.\nAgain', free: true }],
    revisionStanding: { left: 1 },
  })
  for (const request of [{}, { missed: 'name' }, { missed: 'name' }]) {
    await deliver()
    await must(ask(request))
  }
  await deliver()
  expect((await ask({ missed: 'name' })).error).toContain('has had 3 free revisions')
  expect((await details()).missable).toEqual([])
})
