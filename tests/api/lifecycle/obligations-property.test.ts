import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { audioFile } from '../../support/audio-files.ts'
import { letTimePass } from '../../support/clock.ts'
import { newArtist } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { payments } from '../../support/orders.ts'
import { admin } from '../../support/people.ts'
import { isListed } from '../../support/promises.ts'

const seed = Number(process.env.OWED_SEED ?? 20261228)
const numRuns = Number(process.env.OWED_RUNS ?? 12)

/** The lists that say who must act. Lateness and unread messages do not count. */
const LISTS = {
  song: ['unassigned', 'with-the-shop', 'songs-to-check'],
  instrumental: ['instrumentals'],
  answer: ['lyrics-with-customers'],
  parcel: ['parcels'],
  refund: ['refunds'],
}

/** What people, Stripe and the clock can do to one order. Many are refused in many states. */
function actionsFor(boss, order, cast) {
  const { id, customer } = order
  const path = `/api/orders/${id}`
  const pick = (n) => cast.artists[n % cast.artists.length]
  const upload = (person, kind) =>
    person.upload('/api/songs', audioFile('mp3'), { order: id, kind, ticked: ['name'] })
  const everyArtist = async (act) => Promise.all(cast.artists.map(act))
  async function withFile(state, n, action, body = {}) {
    const files = await sql(
      'select id from songs where order_id = $1 and state = $2 order by created_at',
      [id, state],
    )
    return files.length > 0 && boss.post(`/api/songs/${files[n % files.length].id}/${action}`, body)
  }
  return {
    accept: () => everyArtist((artist) => artist.post(`${path}/accept`)),
    decline: () => boss.post(`${path}/decline`),
    assign: (n) => boss.post(`${path}/assign`, { artistId: pick(n).artistId }),
    assignWithoutLogin: () => boss.post(`${path}/assign`, { artistId: cast.withoutLogin }),
    assignNobody: () => boss.post(`${path}/assign`, { artistId: 'nobody' }),
    start: () => boss.post(`${path}/start`),
    dropRole: (n) => boss.patch(`/api/users/${pick(n).id}`, { role: 'customer' }),
    moveProfile: (n) => boss.patch(`/api/users/${pick(n).id}`, { artist: cast.spareProfile }),
    sendLyrics: (n) =>
      everyArtist((artist) => artist.post(`${path}/lyrics`, { text: `Take ${n}` })),
    sendShopsLyrics: (n) => boss.post(`${path}/lyrics`, { text: `Take ${n}` }),
    approveLyrics: () => customer.post(`${path}/lyrics/approve`),
    changeLyrics: () => customer.post(`${path}/lyrics/changes`, { text: 'It was July' }),
    waiveLyrics: () => boss.post(`${path}/lyrics/waive`, { reason: 'They rang' }),
    handIn: () => everyArtist((artist) => upload(artist, 'song')),
    release: (n) => withFile('waiting', n, 'release'),
    sendBack: (n) => withFile('waiting', n, 'send-back', { note: 'Again' }),
    withdraw: (n) => withFile('delivered', n, 'withdraw', { reason: 'Wrong family' }),
    deliver: () => upload(boss, 'song'),
    deliverInstrumental: () => upload(boss, 'instrumental'),
    revise: () => customer.post(`${path}/revisions`, { text: 'Slower' }),
    ship: () => boss.post(`${path}/ship`, { carrier: 'UPS' }),
    refund: (n) => boss.post(`${path}/refund`, { reason: 'Goodwill', amount: n * 10 }),
    cancel: () => boss.post(`${path}/cancel`),
    async failRefund() {
      const made = (await payments().books(id)).refunds.findLast((r) => r.status === 'succeeded')
      if (made) await payments().control(`/refunds/${made.id}`, { status: 'failed' })
      await payments().control('/webhooks/release', { scope: id })
    },
    wait: () => letTimePass(id, { hours: 25 }),
    deleteAccount: () =>
      customer.post('/api/users/delete-account', { currentPassword: customer.password }),
  }
}

/** Worked out from the bare records and from Stripe's side, so not by the code under test. */
async function obligationsOf(id) {
  const [order] = await sql(
    `select status, instrumental_id, song_id,
      exists (select from lyric_rounds where order_id = orders.id and outcome is null) as unanswered,
      exists (select from parcels where order_id = orders.id and shipped_at is not null) as shipped
      from orders where id = $1`,
    [id],
  )
  const { charged, refunded, refunds } = await payments().books(id)
  const isCompleted = order.status === 'completed'
  const isCancelled = order.status === 'cancelled'
  // While a song is owed, so are its extras, and whoever has the song has those too.
  const owed = {
    song: !isCompleted && !isCancelled,
    instrumental: isCompleted && !order.instrumental_id,
    answer: order.unanswered,
    parcel: isCompleted && !order.shipped,
    refund: isCancelled ? refunded < charged : refunds.at(-1)?.status === 'failed',
  }
  return Object.keys(owed).filter((kind) => owed[kind])
}

/** Whether some artist who can log in has the order in their studio's queue. */
async function isInAStudio(id, cast) {
  const [login] = await sql(
    'select email from users join orders using (artist_id) where orders.id = $1',
    [id],
  )
  if (!login) return false
  const artist = cast.artists.find(({ email }) => email === login.email)
  // The others are the demo's artists, whose logins no action here touches.
  if (!artist) return true
  const { body } = await artist.get('/api/studio')
  return Boolean(body.queue?.some((work) => work.id === id))
}

test(
  "after any actions, whatever is owed is in an artist's studio or on the morning page",
  { timeout: numRuns * 20_000 },
  async () => {
    const boss = await admin()
    const newProfile = async () => (await newArtist({ genres: [] })).id
    const withoutLogin = await newProfile()
    const names = Object.keys(actionsFor(boss, {}, {}))
    const often = 'accept assign deliver dropRole failRefund refund revise withdraw'.split(' ')
    const step = fc.tuple(fc.constantFrom(...names, ...often), fc.integer({ min: 1, max: 100 }))
    const met = new Set()

    await fc.assert(
      fc.asyncProperty(
        fc.array(step, { minLength: 8, maxLength: 12 }),
        fc.boolean(),
        async (steps, approveLyrics) => {
          const artists = [await artistWithLogin(), await artistWithLogin()]
          const cast = { artists, withoutLogin, spareProfile: await newProfile() }
          const addOns = ['instrumental', 'lyrics-print']
          const order = await anAcceptedOrder(artists[0], { addOns, approveLyrics })
          const turnOff = await payments().turnOn({ scope: order.id, webhooks: 'hold' })
          const actions = actionsFor(boss, order, cast)

          // Chance alone seldom gets as far as a customer who has lyrics.
          const opening = approveLyrics ? [['sendLyrics', 1] as const] : []
          for (const [name, n] of [...opening, ...steps]) {
            for (const response of [await actions[name](n)].flat())
              expect(response?.status ?? 200, `${name}: ${response?.error}`).toBeLessThan(500)
            for (const kind of await obligationsOf(order.id)) {
              met.add(kind)
              const listed = await Promise.all(LISTS[kind].map((list) => isListed(list, order.id)))
              const isSeen =
                listed.includes(true) || (kind === 'song' && (await isInAStudio(order.id, cast)))
              expect(isSeen, `the ${kind} is out of sight after ${name}`).toBe(true)
            }
          }
          await turnOff()
        },
      ),
      { seed, numRuns, endOnFailure: true },
    )
    expect([...met].sort()).toEqual(Object.keys(LISTS).sort())
  },
)
