import { beforeAll, expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { giftApi, share } from '../../support/gifts.ts'
import { anOrderWithLyricsFirst } from '../../support/lyrics.ts'
import { mailsAbout } from '../../support/orders.ts'
import { admin, visitor } from '../../support/people.ts'

const file = audioFile('mp3', { seconds: 4 })
const LRC = '\uFEFF[ti:Lake]\r\n[00:00.50]The lake\r\n[00:01.25]\r\n[Chorus]\r\n[00:02.00]湖 🎶'
const PLAIN = 'The lake\n\n[Chorus]\n湖 🎶'
const LINES = [
  { at: 0.5, text: 'The lake' },
  { at: 1.25, text: '' },
  { at: 2, text: '湖 🎶' },
]

let staff, artist
beforeAll(async () => {
  staff = await admin()
  artist = await artistWithLogin()
})

const upload = async ({ id }, fields = {}, by = staff) =>
  (await must(by.upload('/api/songs', file, { order: id, ...fields }))).doc.id
const timing = (song: string) => `/api/songs/${song}/timing`

async function aGift(lyrics: string) {
  const order = await anAcceptedOrder(artist)
  const song = await upload(order, { lyrics })
  const api = giftApi(await share(order))
  return { ...order, song, api, gift: () => must(visitor().get(api)) }
}

/** Reads the frame as ID3v2.3 lays it out, and not with the library that wrote it. */
function syncedLyrics(mp3: Buffer) {
  const start = mp3.indexOf('SYLT')
  const frame = mp3.subarray(start + 10, start + 10 + mp3.readUInt32BE(start + 4))
  expect(frame.toString('latin1', 0, 6)).toBe('\x01und\x02\x01')
  let place = 6
  function text() {
    const from = place
    while (frame.readUInt16LE(place) !== 0) place += 2
    place += 2
    return new TextDecoder('utf-16le').decode(frame.subarray(from, place - 2))
  }
  text()
  const lines = []
  for (; place < frame.length; place += 4)
    lines.push({ text: text(), at: frame.readUInt32BE(place) / 1000 })
  return lines
}

test('LRC gives the gift and the MP3 their times, and everything else plain words', async () => {
  const { id, customer, api, gift } = await aGift(LRC)
  expect(await gift()).toMatchObject({ lyrics: PLAIN, lines: LINES })

  const { bytes } = await customer.get(`/api/orders/${id}/download`)
  expect(syncedLyrics(bytes)).toEqual(LINES)
  expect(bytes.includes(Buffer.from(PLAIN, 'utf16le'))).toBe(true)
  const shown = [
    `/api/my-orders/${id}`,
    `/api/orders/${id}/lyric-sheet`,
    '/api/users/export',
    `${api}/plain`,
  ]
  const responses = await Promise.all([
    ...shown.map((path) => customer.get(path)),
    artist.get(`/api/studio/orders/${id}`),
  ])
  for (const response of responses) {
    expect(response.bytes.toString()).toContain('[Chorus]')
    expect(response.bytes.toString()).not.toMatch(/\[00:|\[ti:/)
  }
})

test('an upload whose times do not fit names the line, and delivers nothing', async () => {
  const order = await anAcceptedOrder(artist)
  const refusal = async (lyrics: string) =>
    (await artist.upload('/api/songs', file, { order: order.id, lyrics })).error
  expect(await refusal('[00:01]One\n[00:09]Two')).toMatch(/^Line 2 .* the song ends at 0:04/)
  expect(await refusal('[00:01]One\nTwo')).toMatch(/^Line 2 .* has no time/)
  expect(await sql('select 1 from songs where order_id = $1', [order.id])).toEqual([])

  const song = await upload(order, { lyrics: PLAIN }, artist)
  expect(await must(artist.post(timing(song), { lines: LINES }))).toMatchObject({
    standing: 'waiting',
  })
  await must(staff.post(`/api/songs/${song}/release`))
  expect((await must(visitor().get(giftApi(await share(order))))).lines).toEqual(LINES)
})

test('times are set, corrected and removed after delivery, and nothing else happens', async () => {
  const { id, song, gift, read } = await aGift(PLAIN)
  const before = await read()
  expect((await gift()).lines).toEqual([])

  const first = { lines: LINES, seen: { lines: [] } }
  await Promise.all([first, first].map((body) => must(artist.post(timing(song), body))))
  expect((await gift()).lines).toEqual(LINES)
  const again = { lyrics: '[00:03][00:01]the LAKE!' }
  expect((await staff.post(timing(song), { ...again, seen: { lines: [] } })).status).toBe(409)
  await must(staff.post(timing(song), { ...again, seen: { lines: LINES } }))
  expect(await gift()).toMatchObject({
    lyrics: PLAIN,
    lines: [1, 3].map((at) => ({ at, text: 'The lake' })),
  })
  await must(artist.post(timing(song), { lines: [] }))

  expect(await gift()).toMatchObject({ lyrics: PLAIN, lines: [] })
  expect(await read()).toEqual(before)
  expect(await mailsAbout(id, 'song-ready')).toBe(1)
  const history = `select internal from order_events where order_id = $1 and type = 'timing'`
  expect(await sql(history, [id])).toEqual(Array(3).fill({ internal: true }))
})

test('timing changes no words, fits the recording, and is closed to other artists', async () => {
  const { song } = await aGift(PLAIN)
  for (const [body, problem] of [
    [{ lyrics: '[00:01]The pond' }, /“The pond” is not a line/],
    [{ lyrics: PLAIN }, /has no times/],
    [{ lines: [{ at: 9, text: 'The lake' }] }, /“The lake” starts at 0:09.00/],
    [{ lines: [{ at: -1, text: 'The lake' }] }, /seconds from 0/],
    [{ lines: [{ at: 1, text: '' }] }, /at least one line/],
    [{}, /either lines, or lyrics/],
  ] as const)
    expect((await artist.post(timing(song), body)).error).toMatch(problem)
  expect((await (await artistWithLogin()).post(timing(song), { lines: LINES })).status).toBe(404)
})

test('an admin’s correction of the words keeps their times, and old brackets stay words', async () => {
  const { song, gift } = await aGift(LRC)
  const edit = (fields: object) => must(staff.patch(`/api/songs/${song}`, fields))
  await edit({ lyrics: PLAIN.replace('lake', 'loch'), lines: [] })
  await edit({ title: 'The Loch' })
  expect((await gift()).lines).toEqual(LINES.with(0, { at: 0.5, text: 'The loch' }))
  await edit({ lyrics: '[00:03]New' })
  expect(await gift()).toMatchObject({ lyrics: 'New', lines: [{ at: 3, text: 'New' }] })
  await edit({ lyrics: 'New\nand more' })
  expect((await gift()).lines).toEqual([])

  const lyrics = '[3:16] is the verse\nthat she loved'
  await sql('update songs set lyrics = $2 where id = $1', [song, lyrics])
  await edit({ title: 'Her Verse', lyrics })
  expect(await gift()).toMatchObject({ lyrics, lines: [] })
})

test('a new recording is only offered the old times, and a withdrawn one takes them along', async () => {
  const order = await aGift(LRC)
  const next = await upload(order)
  expect(await order.gift()).toMatchObject({ lyrics: PLAIN, lines: [] })
  expect((await must(artist.get(timing(next)))).earlierLines).toEqual(LINES)
  await must(artist.post(timing(next), { lines: LINES }))

  await must(staff.post(`/api/songs/${order.song}/withdraw`, { reason: 'Another family’s' }))
  expect(await order.gift()).toMatchObject({ lyrics: null, lines: [] })
  expect((await staff.post(timing(order.song), { lines: LINES })).error).toMatch(/was withdrawn/)
})

test('lyrics that are sent for approval as LRC reach the customer as words', async () => {
  const order = await anOrderWithLyricsFirst()
  await must(order.send(LRC))
  expect((await order.inStudio()).lyricRounds).toMatchObject([{ text: PLAIN }])
})
