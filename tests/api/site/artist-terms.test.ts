import { expect, onTestFinished, test } from 'vitest'
import { acceptTerms, aNewcomer } from '../../support/applications.ts'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { newRow } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { newArtist, unique } from '../../support/content.ts'
import { runJob, sql } from '../../support/database.ts'
import { aPaidOrder } from '../../support/order-states.ts'
import { orderRequest } from '../../support/orders.ts'
import { admin, newCustomer, newEmail, visitor } from '../../support/people.ts'

const TERMS = '/api/globals/artist-terms'

const artistOf = async ({ id }) =>
  (await sql('select artist_id from orders where id = $1', [id]))[0].artist_id

test('a newcomer cannot be chosen, matched or assigned until they accept, and staff see why', async () => {
  const [boss, { key: genre }] = [await admin(), await newRow('genres')]
  const artist = await aNewcomer({ genres: [genre] })
  const { artistId } = artist
  const profile = `/api/artists/${artistId}`
  await must(boss.patch(profile, { _status: 'published' }))

  expect((await must(visitor().get(profile))).availability).toBe(false)
  expect((await must(boss.get(`${profile}/terms`))).state).toBe('required')
  const request = orderRequest({ orderDetails: { genre, artistId } })
  expect((await (await newCustomer()).post('/api/create-checkout', request)).error).toMatch(
    /not available/,
  )
  const order = await aPaidOrder({ genre })
  onTestFinished(async () => {
    await must(boss.post(`/api/orders/${order.id}/cancel`, { reason: 'Tidying up' }))
    await must(boss.patch(`${profile}/workload`, { availability: false }))
  })
  expect(await artistOf(order)).toBeNull()
  const assigned = await boss.post(`/api/orders/${order.id}/assign`, { artistId })
  expect(assigned.error).toMatch(/has not accepted the artist terms/)

  const { current } = await acceptTerms(artist)
  expect(current.html).toMatch(/Personal use.*Commercial use/s)
  await runJob('match-again')
  expect(await artistOf(order)).toBe(artistId)
  expect((await must(visitor().get(profile))).availability).toBe(true)
})

test('a login from the CMS’s form waits for the terms, and one from a program does not', async () => {
  const boss = await admin()
  const [typed, scripted] = [await newArtist({ genres: [] }), await newArtist({ genres: [] })]
  const login = ({ id }) => ({ email: newEmail(), fullName: 'Ana', role: 'artist', artist: id })
  const form = new FormData()
  form.set('_payload', JSON.stringify(login(typed)))
  await must(boss.post('/api/users', form, { 'sec-fetch-site': 'same-origin' }))
  await must(boss.post('/api/users', login(scripted)))

  const state = async ({ id }) => (await must(boss.get(`/api/artists/${id}/terms`))).state
  expect([await state(typed), await state(scripted)]).toEqual(['required', 'asked'])
})

test('a new version is asked for, blocks nobody, and leaves what was accepted readable', async () => {
  const [boss, artist] = [await admin(), await artistWithLogin()]
  const own = () => must(artist.get('/api/studio/terms'))
  const [first] = await Promise.all([acceptTerms(artist), acceptTerms(artist)])
  const { version, html } = first.current
  const { body } = await must(boss.get(TERMS))
  onTestFinished(() => must(boss.post(TERMS, { body, changes: null, _status: 'published' })))

  await must(boss.post(TERMS, { body, _status: 'published' }))
  const rewritten = { body: unique('New words from {{brand name}}'), changes: 'Shorter.' }
  await must(boss.post(`${TERMS}?draft=true`, { ...rewritten, _status: 'draft' }))
  expect(await own()).toMatchObject({ state: 'accepted', version })

  const told = () =>
    sql(`select letter from mails where kind = 'artist-terms' and "to" = $1`, [artist.email])
  expect(await told()).toEqual([])

  await must(boss.post(TERMS, { _status: 'published' }))
  expect(await told()).toMatchObject([
    { letter: { paragraphs: expect.arrayContaining(['What changed: Shorter.']) } },
  ])
  const asked = await own()
  expect(asked).toMatchObject({
    state: 'asked',
    version: version + 1,
    accepted: [{ version, html }],
  })
  expect(asked.current).toMatchObject({
    changes: 'Shorter.',
    html: expect.not.stringContaining('{{'),
  })
  await anAcceptedOrder(artist)
  expect((await artist.post('/api/studio/terms', { version })).status).toBe(409)

  await acceptTerms(artist)
  const { docs } = await must(boss.get(`/api/terms-acceptances?where[user][equals]=${artist.id}`))
  expect(docs).toMatchObject([
    { terms: { version: version + 1 }, acceptedBy: expect.stringContaining(artist.email) },
    { terms: { version, html } },
  ])
})

test('an acceptance is exported, and outlasts the account without its name', async () => {
  const artist = await aNewcomer()
  const { version } = await acceptTerms(artist)
  const exported = await must(artist.get('/api/users/export'))
  expect(exported.artist_terms_accepted).toMatchObject([{ version }])
  await must(artist.post('/api/users/delete-account', { currentPassword: artist.password }))
  expect(
    await sql('select * from terms_acceptances where artist_id = $1', [artist.artistId]),
  ).toMatchObject([{ accepted_by: 'An account that was deleted', user_id: null }])
})
