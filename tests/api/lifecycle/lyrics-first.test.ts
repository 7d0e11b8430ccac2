import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { dashboardOf, ticketOf, ticketRows, toldToCustomer } from '../../support/desks.ts'
import { waitForMail } from '../../support/inbox.ts'
import { anOrderWithLyricsFirst, LYRICS } from '../../support/lyrics.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { mailsAbout, orderRequest } from '../../support/orders.ts'
import { admin, newCustomer } from '../../support/people.ts'
import { deliver, subjectsTo } from '../../support/promises.ts'

const JULY = LYRICS.replace('June', 'July')
const mp3 = audioFile('mp3', { seconds: 1 })
const upload = (artist, { id }) => artist.upload('/api/songs', mp3, { order: id })
const historyOf = async (order) => (await dashboardOf(order)).history.map(({ summary }) => summary)

test('lyrics first is not sold with rush, or once it is switched off, but a sold order keeps it', async () => {
  const [boss, customer, sold] = [
    await admin(),
    await newCustomer(),
    await anOrderWithLyricsFirst(),
  ]
  const ask = (addOns: string[] = []) =>
    customer.post(
      '/api/create-checkout',
      orderRequest({ addOns, orderDetails: { approveLyrics: true } }),
    )
  const { addOns } = await must(customer.get('/api/catalogue'))
  expect(await ask([addOns.find(({ kind }) => kind === 'rush').key])).toMatchObject({
    status: 400,
    error: expect.stringContaining('A rush order leaves no time'),
  })

  await must(boss.post('/api/globals/terms-of-sale', { lyricsFirst: false }))
  try {
    expect((await ask()).error).toContain('Reading the lyrics first is not available')
    expect((await sold.send()).status).toBe(200)
  } finally {
    await must(boss.post('/api/globals/terms-of-sale', { lyricsFirst: true }))
  }
})

test('the customer marks lines once for free, approves the new lyrics, and only then is the song taken', async () => {
  const order = await anOrderWithLyricsFirst({ package: 'basic' })
  const { artist } = order
  expect(await order.inStudio()).toMatchObject({ stage: 'lyrics', upload: { kinds: [] } })
  expect((await order.approve()).error).toContain('no lyrics to answer yet')
  expect((await upload(artist, order)).error).toContain('until the customer has approved')

  await must(order.send())
  expect((await order.read()).status).toBe('in_progress')
  expect((await upload(artist, order)).status).toBe(409)
  expect((await order.askForChanges('It was July', { lines: [3] })).status).toBe(400)
  await must(order.askForChanges('It was July', { lines: [1] }))
  expect((await order.inStudio()).stage).toBe('lyrics_changes')
  const asked = await waitForMail(artist.email, 'Changes to the lyrics')
  expect(asked.text).toMatch(/The lake was cold in June[^]*It was July/)
  expect((await order.approve()).status).toBe(409)

  await must(order.send(JULY))
  expect((await order.askForChanges('And the rest')).error).toContain('your one round of changes')
  await must(order.approve())
  expect((await order.inStudio()).stage).toBe('writing')
  const { doc } = await must(upload(artist, order))
  expect(doc.lyrics).toBe(JULY)
  expect((await order.send()).error).toContain('waits for its check')
  await must((await admin()).post(`/api/songs/${doc.id}/release`))

  expect((await dashboardOf(order)).revisionStanding.left).toBe(1)
  expect((await historyOf(order)).filter((line) => /lyrics/i.test(line))).toEqual([
    'Lyrics sent for approval',
    'Changes to the lyrics requested',
    'New lyrics sent for approval',
    'Lyrics approved',
  ])
  expect(await ticketRows(order, 'Lyrics before recording')).toEqual(
    expect.arrayContaining([
      `Version 1: ${LYRICS}`,
      'End of version 1: Changes asked for\n“The lake was cold in June, you said,”\nIt was July',
      'End of version 2: Approved',
    ]),
  )
})

test('lyrics are held against both lists, and a tick vouches for other wording', async () => {
  const order = await anOrderWithLyricsFirst({ wishes: { mustSay: 'lemon cake', neverSay: 'old' } })
  const { status, error } = await order.send('The OLD lake')
  expect(status).toBe(400)
  expect(error).toContain('“lemon cake” is missing; “old” should not be in it')
  expect((await order.send(' \n ')).error).toBe('Lyrics are required')
  await must(order.send('A golden Lemon Cake 🍋'))
  await must(order.send('Her citrus sponge', { ticked: ['must:lemon cake'] }))
})

test('an answer to replaced lyrics is stale, and a repeated request does nothing more', async () => {
  const order = await anOrderWithLyricsFirst()
  await Promise.all([must(order.send()), must(order.send())])
  expect(await mailsAbout(order.id, 'lyrics-ready')).toBe(1)
  await must(order.send(JULY))

  expect((await dashboardOf(order)).lyricRounds.map(({ text }) => text)).toEqual([JULY])

  const seen = { lyrics: 1 }
  for (const { status, body } of [
    await order.approve({ seen }),
    await order.askForChanges('No', { seen }),
  ])
    expect([status, body.errors[0].code]).toEqual([409, 'stale'])
  await Promise.all([1, 2].map(() => must(order.approve({ seen: { lyrics: 2 } }))))
  expect(await mailsAbout(order.id, 'lyrics-approved')).toBe(1)
  expect((await order.send(LYRICS, { seen: { lyricsState: 'with_customer' } })).status).toBe(409)
})

test('an order without lyrics first takes none, and an admin sends those of the shop’s own song', async () => {
  const [boss, artist] = [await admin(), await artistWithLogin()]
  const plain = await anAcceptedOrder(artist)
  expect((await artist.post(`/api/orders/${plain.id}/lyrics`, { text: LYRICS })).status).toBe(409)

  const order = await aPaidOrder({ approveLyrics: true, artistId: artist.artistId })
  const path = `/api/orders/${order.id}`
  expect((await artist.post(`${path}/lyrics`, { text: LYRICS })).error).toContain('accepted')
  await must(boss.post(`${path}/assign`, { artistId: 'nobody' }))
  await must(boss.post(`${path}/start`))
  const send = (await ticketOf(order)).actions.find(({ label }) => label === 'Send lyrics')
  await must(boss.post(send.path, { ...send.body, text: LYRICS }))
  await must(order.customer.post(`${path}/lyrics/approve`))
  expect(await subjectsTo(boss.email, order.id, 'lyrics-approved')).toHaveLength(1)
})

test('an admin can let the recording go ahead, or deliver, and either is recorded', async () => {
  const [waived, delivered] = [await anOrderWithLyricsFirst(), await anOrderWithLyricsFirst()]
  await must((await admin()).post(`${waived.path}/waive`, { reason: 'You rang to agree' }))
  await must(upload(waived.artist, waived))
  expect(await toldToCustomer(waived, 'lyrics-waived')).toEqual([
    expect.stringContaining('You rang to agree'),
  ])

  await must(delivered.send())
  await deliver(delivered.id)
  expect(await historyOf(delivered)).toContain(
    'The shop sent the song before its lyrics were approved',
  )
  expect((await delivered.approve()).status).toBe(409)
  for (const order of [waived, delivered]) {
    const records = await sql(
      `select 1 from audit_records where action = 'lyrics.waive' and summary like $1`,
      [`%${(await order.read()).number}`],
    )
    expect(records).toHaveLength(1)
  }
})

test('a new artist starts afresh from unanswered lyrics, and inherits approved ones', async () => {
  const order = await anOrderWithLyricsFirst()
  async function handTo(artist) {
    const { artistId } = artist
    await must((await admin()).post(`/api/orders/${order.id}/assign`, { artistId }))
    await must(artist.post(`/api/orders/${order.id}/accept`))
    return must(artist.get(`/api/studio/orders/${order.id}`))
  }
  await must(order.send())
  await must(order.askForChanges())
  await must(order.send(JULY))

  const second = await artistWithLogin()
  expect(await handTo(second)).toMatchObject({ stage: 'lyrics', lyricRounds: [] })
  expect(await mailsAbout(order.id, 'lyrics-set-aside')).toBe(1)
  expect((await order.approve()).status).toBe(409)
  expect((await order.send()).status).toBe(404)
  await must(second.post(order.path, { text: 'Other words' }))
  await must(order.askForChanges('Warmer, please'))
  await must(second.post(order.path, { text: 'Warmer words' }))
  await must(order.approve())

  expect(await handTo(await artistWithLogin())).toMatchObject({
    stage: 'writing',
    lyricRounds: [{ text: 'Warmer words', outcome: 'approved' }],
  })
})

test('after a corrected brief the artist can send other lyrics, which need approval again', async () => {
  const order = await anOrderWithLyricsFirst()
  await must(order.send())
  await must(order.approve())
  await must(order.customer.post(`/api/orders/${order.id}/brief`, { story: 'It was July' }))
  await waitForMail(order.artist.email, 'was corrected', { containing: 'The lyrics were sent' })
  await must(order.send(JULY))
  expect((await upload(order.artist, order)).status).toBe(409)
})

test('the mails keep a surprise, and do not hurry someone who is grieving', async () => {
  const surprise = await anOrderWithLyricsFirst({ surprise: true })
  await must(surprise.send())
  expect(await subjectsTo(surprise.customer.email, surprise.id, 'lyrics-ready')).toEqual([
    `An update on order ${(await surprise.read()).number}`,
  ])

  const memorial = await anOrderWithLyricsFirst({ occasion: 'memorial' })
  await must(memorial.send())
  const [text] = await toldToCustomer(memorial, 'lyrics-ready')
  expect(text).toContain('you need do nothing')
  expect(text).not.toMatch(/You have until|!/)
})

test('the lyrics and the note are exported, and go with the account', async () => {
  const order = await anOrderWithLyricsFirst()
  const { customer, id } = order
  await must(order.send())
  await must(order.askForChanges('It was July', { lines: [1] }))
  await deliver(id)
  expect(JSON.stringify(await must(customer.get('/api/users/export')))).toMatch(
    /cold in June.*"note":"It was July"/,
  )
  await must(customer.post('/api/users/delete-account', { currentPassword: customer.password }))
  expect(await sql('select 1 from lyric_rounds where order_id = $1', [id])).toEqual([])
})

test.each([
  [`[Verse]\n${LYRICS}`, false],
  ['Quite other words', true],
])(
  'staff are told before release if a song leaves the approved lyrics: %#',
  async (lyrics, isTold) => {
    const order = await anOrderWithLyricsFirst()
    await must(order.send())
    await must(order.approve())
    const take = { order: order.id, title: 'The Lake', aiUse: 'none', lyrics }
    await must(order.artist.upload('/api/songs', audioFile('mp3'), take))
    const ticket = JSON.stringify(await must((await admin()).get(`/api/orders/${order.id}/ticket`)))
    expect(ticket.includes('differ from the approved lyrics')).toBe(isTold)
  },
)
