import { must } from '../../../support/client.ts'
import { photoFile, unique } from '../../../support/content.ts'
import { sql } from '../../../support/database.ts'
import { mp3, paidOrder, theOrder } from '../fixtures.ts'
import type { Call, Rows } from '../row.ts'
import { collectionRows, found } from '../standard-rows.ts'
import { ADMIN, EDITORS, once, OWNER_AND_DESK, type Role, type World } from '../world.ts'

const ARTIST: Role[] = ['artist']
const ARTIST_AND_ADMIN: Role[] = ['artist', 'admin']

const profileOf = async ({ artist }: World) =>
  (await sql('select artist_id from users where id = $1', [artist.id]))[0].artist_id

async function offer(world: World): Promise<Call> {
  const { id } = await paidOrder(world)
  await must(world.admin.post(`/api/orders/${id}/assign`, { artistId: await profileOf(world) }))
  return { id }
}

async function accepted(world: World) {
  const { id } = await offer(world)
  await must(world.artist.post(`/api/orders/${id}/accept`))
  return id
}

async function waitingSong(world: World): Promise<Call> {
  const { doc } = await must(
    world.artist.upload('/api/songs', mp3, { order: await accepted(world), lyrics: 'La la' }),
  )
  return { id: doc.id, body: { note: 'A little slower' } }
}

async function sentProfile(world: World): Promise<Call> {
  await must(world.artist.patch('/api/studio/profile', { bio: 'Sings.', genres: ['folk'] }))
  await must(world.artist.post('/api/studio/profile/send'))
  return { id: await profileOf(world), body: { note: 'A little more, please' } }
}

const sampleWords = () => ({
  title: unique('Own'),
  genre: 'pop',
  mood: 'happy',
  occasion: 'wedding',
})

async function ownSample({ artist }: World): Promise<Call> {
  return { id: (await must(artist.upload('/api/studio/samples', mp3, sampleWords()))).doc.id }
}

const earned = once(async (world) => {
  await must(world.admin.post(`/api/songs/${(await waitingSong(world)).id}/release`))
  return ''
})

export const rows: Rows = {
  ...collectionRows('offers', { read: ADMIN, doc: found('offers', earned) }),
  'POST /api/orders/:id/accept': { who: ARTIST_AND_ADMIN, call: offer },
  'POST /api/orders/:id/decline': { who: ARTIST_AND_ADMIN, call: offer },
  'POST /api/orders/:id/assign': {
    who: ADMIN,
    call: async (world) => ({ ...(await offer(world)), body: { artistId: 'nobody' } }),
  },

  'GET /api/studio': { who: ARTIST },
  'GET /api/studio/orders/:id': { who: ARTIST, call: offer },
  'GET /api/studio/earnings': { who: ARTIST },
  'PATCH /api/studio/workload': { who: ARTIST, call: () => ({ body: { availability: false } }) },
  'GET /api/studio/profile': { who: ARTIST },
  'POST /api/studio/profile': {
    who: ARTIST,
    call: () => ({ body: { name: 'Unlisted', bio: '', genres: ['folk'], specialties: [] } }),
  },
  'PATCH /api/studio/profile': { who: ARTIST, call: () => ({ body: { bio: 'Sings.' } }) },
  'POST /api/studio/profile/send': { who: ARTIST, call: sentProfile },
  'POST /api/artists/:id/send-back': { who: EDITORS, call: sentProfile },
  'POST /api/studio/photo': {
    who: ARTIST,
    call: async () => ({ file: await photoFile(), body: {} }),
  },
  'POST /api/studio/samples': { who: ARTIST, call: () => ({ file: mp3, body: sampleWords() }) },
  'DELETE /api/studio/samples/:id': { who: ARTIST, call: ownSample },
  'POST /api/studio/samples/:id/keep': { who: ARTIST, call: ownSample },

  'POST /api/songs': {
    who: ARTIST_AND_ADMIN,
    call: async (world) => ({ file: mp3, body: { order: await accepted(world) } }),
  },
  'POST /api/songs/:id/release': { who: ADMIN, call: waitingSong },
  'POST /api/songs/:id/send-back': { who: ADMIN, call: waitingSong },
  'POST /api/songs/:id/withdraw': {
    who: ADMIN,
    async call(world) {
      const { id: order } = await paidOrder(world)
      const { doc } = await must(world.admin.upload('/api/songs', mp3, { order }))
      return { id: doc.id, body: { reason: 'It belongs to another order' } }
    },
  },
  'GET /api/songs/:id/timing': { who: ARTIST_AND_ADMIN, call: waitingSong },
  'POST /api/songs/:id/timing': {
    who: ARTIST_AND_ADMIN,
    call: async (world) => ({ ...(await waitingSong(world)), body: { lyrics: '[00:00.10]La la' } }),
  },
  // This order is not the artist's.
  'GET /api/songs/:id/download': {
    who: OWNER_AND_DESK,
    call: async (world) => ({ id: (await theOrder(world)).songId }),
  },

  ...collectionRows('earnings', { read: ADMIN, doc: found('earnings', earned) }),
  'GET /api/earnings/balances': { who: ADMIN },
  'GET /api/earnings/export': { who: ADMIN },
  'POST /api/artists/:id/payouts': {
    who: ADMIN,
    async call(world) {
      await earned(world)
      return { id: await profileOf(world), body: { amount: 1 } }
    },
  },
}
