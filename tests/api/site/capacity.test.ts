import { expect, onTestFinished, test } from 'vitest'
import { artistWithLogin } from '../../support/artists.ts'
import { bookedArtist, setWorkload } from '../../support/capacity.ts'
import { newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { runScheduledJob } from '../../support/clock.ts'
import { newArtist, pageAt, published } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { aPendingOrder } from '../../support/order-states.ts'
import { admin, editor } from '../../support/people.ts'
import { inDays, isListed, withSettings } from '../../support/promises.ts'

const away = (from: number, to: number) => ({ from: inDays(from), to: inDays(to) })
const textAt = async (path: string) => (await pageAt(path)).replace(/\s+/g, ' ')
const version = async () => (await sql('select version from content_version'))[0].version

async function ownArtist(genres: string[], orders: number) {
  const artist = await bookedArtist(genres, orders)
  onTestFinished(artist.leave)
  return artist
}

test('an artist sets their rate and time away, and neither is written over unseen', async () => {
  const artist = await artistWithLogin()
  const change = (body) => artist.patch('/api/studio/workload', body)
  const timeAway = [away(30, 31), away(10, 14), away(12, 20)]
  const tidy = [away(10, 20), away(30, 31)]
  const saved = await must(change({ songsPerWeek: 4, timeAway, seen: { timeAway: [] } }))
  expect(saved).toMatchObject({ songsPerWeek: 4, timeAway: tidy, rushHours: 48, atRisk: [] })
  expect((await change({ timeAway, seen: { timeAway: [] } })).status).toBe(200)

  const stale = await change({ timeAway: [], seen: { timeAway: [] } })
  expect(stale.body.errors[0]).toMatchObject({ code: 'stale', field: 'timeAway', current: tidy })
  expect((await change({ songsPerWeek: 9, seen: { songsPerWeek: null } })).status).toBe(409)
  await must(change({ timeAway: [], seen: { timeAway: tidy } }))
  expect(await setWorkload(artist, {})).toMatchObject({ songsPerWeek: 4, timeAway: [] })

  for (const [body, cause] of [
    [{ songsPerWeek: 0 }, 'Songs a week must be a whole number'],
    [{ songsPerWeek: 2.5 }, 'Songs a week must be a whole number'],
    [{ timeAway: [away(5, 4)] }, 'cannot be before the first'],
    [{ timeAway: [away(-9, -3)] }, 'is in the past'],
    [{ timeAway: [away(1, 900)] }, 'within two years'],
    [{ timeAway: [{ from: '2031-02-30', to: '' }] }, 'needs a first and a last day'],
  ] as const) {
    const refused = await change(body)
    expect([refused.status, refused.body.errors[0].message]).toEqual([
      400,
      expect.stringContaining(cause),
    ])
  }
})

test("the shop's number goes to new artists, and to nobody else", async () => {
  const rateOf = async ({ id }) => (await setWorkload({ artistId: id }, {})).songsPerWeek
  const earlier = await newArtist({ genres: [] })
  await withSettings({ songsPerWeek: 6 }, async () => {
    await must((await editor()).patch(`/api/artists/${earlier.id}`, { bio: 'Edited.' }))
    expect(await rateOf(earlier)).toBeNull()
    expect(await rateOf(await newArtist({ genres: [] }))).toBe(6)
    expect(await rateOf(await newArtist({ genres: [], songsPerWeek: 9 }))).toBe(9)
  })
})

test('a lower rate or time away puts orders at risk, for the artist and on the morning page', async () => {
  const artist = await ownArtist([], 2)
  const [first, second] = artist.orders.map(({ id }) => id) as [string, string]
  // Two to three days are left before the time away, by the hour. At this rate one song always fits.
  expect((await setWorkload(artist, { songsPerWeek: 4 })).atRisk).toEqual([])
  expect((await setWorkload(artist, { timeAway: [away(3, 20)] })).atRisk).toEqual([second])
  expect([await isListed('at-risk', first), await isListed('at-risk', second)]).toEqual([
    false,
    true,
  ])
  expect((await must(artist.get('/api/studio'))).workload.atRisk).toEqual([second])
  expect((await setWorkload(artist, { songsPerWeek: 2 })).atRisk).toEqual([first, second])
  expect((await setWorkload(artist, { songsPerWeek: 20 })).atRisk).toEqual([])
  expect(await isListed('at-risk', second)).toBe(false)
})

test("the chart counts a genre's promises and open checkouts against its artists' time", async () => {
  const [one, other] = [await newRow('genres'), await newRow('genres')]
  const artist = await ownArtist([one.key, other.key], 2)
  await setWorkload(artist, { songsPerWeek: 8, timeAway: [away(20, 28)] })
  const held = await aPendingOrder({ artistId: artist.artistId, genre: one.key, package: 'basic' })
  const weeksOf = async ({ key }) => {
    const { genres } = await must((await admin()).get('/api/capacity'))
    return genres.find((genre) => genre.key === key).weeks
  }
  const [, next, , fourth] = await weeksOf(one)
  expect([next, fourth]).toEqual([
    { promised: 3, capacity: 8 },
    { promised: 0, capacity: 0 },
  ])
  expect((await weeksOf(other))[1]).toEqual({ promised: 0, capacity: 5 })

  await sql(`update orders set held_until = now() where id = $1`, [held.id])
  expect((await weeksOf(one))[1]).toEqual({ promised: 2, capacity: 8 })
})

test('pages say what takes longer once sales have filled it, and are left alone while that holds', async () => {
  const genre = await newRow('genres')
  const artist = await ownArtist([genre.key], 0)
  await setWorkload(artist, { songsPerWeek: 3 })
  await published()
  expect(await textAt('/')).not.toContain('may take longer')
  expect(await textAt('/')).toContain(`not available for ${genre.name} just now`)

  while (artist.orders.length < 3) await artist.book()
  await runScheduledJob('watch-outlook')
  await published()
  expect(await textAt('/')).toContain(`Just now, ${genre.name} may take longer than shown`)
  expect(await textAt('/faq')).toContain(`2-3 days (longer for ${genre.name} just now)`)
  expect(await textAt(`/artists/${artist.artistId}`)).toContain('takes up to 2 weeks')

  const before = await version()
  await runScheduledJob('watch-outlook')
  expect(await version()).toBe(before)
})

test('the banner names the last day to order, and goes when the day cannot be met', async () => {
  const staff = await editor()
  const banner = (text) => staff.post('/api/globals/banner', { text })
  onTestFinished(async () => void (await must(banner(null))))
  expect((await banner('{{order in time for 2027-02-30}}')).status).toBe(400)

  await must(banner(`Love is near. {{order in time for ${inDays(60)}}} to be sure.`))
  await published()
  const format = { month: 'long', day: 'numeric', timeZone: 'UTC' } as const
  const lastDay = new Date(inDays(55)).toLocaleDateString('en-US', format)
  expect(await textAt('/')).toContain(`Love is near. Order by ${lastDay}`)

  await must(banner(`Love is near. {{order in time for ${inDays(4)}}} to be sure.`))
  await published()
  expect(await textAt('/')).not.toContain('Love is near')
})
