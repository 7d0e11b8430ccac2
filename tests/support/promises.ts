import { anAcceptedOrder } from './artists.ts'
import { audioFile } from './audio-files.ts'
import { must } from './client.ts'
import { sql } from './database.ts'
import { admin, artist } from './people.ts'
import { shop } from './shop.ts'

/** A paid order that the demo artist has accepted, with their greeting in its thread. */
export async function anOrderInProgress(choices = {}) {
  const { artistId } = shop().accounts.artist
  return anAcceptedOrder(Object.assign(await artist(), { artistId }), choices)
}

export async function deliver(orderId: string, fields = {}) {
  const file = audioFile('mp3', { seconds: 3 })
  await must((await admin()).upload('/api/songs', file, { order: orderId, ...fields }))
}

/** The subjects of what the order has mailed to an address. The outbox knows before any is sent. */
export async function subjectsTo(email: string, orderId: string, kind: string) {
  const mails = await sql(
    'select subject from mails where "to" = $1 and order_id = $2 and kind = $3 order by created_at',
    [email, orderId, kind],
  )
  return mails.map(({ subject }) => subject)
}

/** Every order on one of the morning page's lists, in its order. */
export async function morningList(name: string) {
  const boss = await admin()
  const items: any[] = []
  for (let page = 1, pages = 1; page <= pages; page++) {
    const list = await must(boss.get(`/api/morning/${name}?page=${page}`))
    items.push(...list.items)
    pages = list.totalPages
  }
  return items
}

export async function isListed(name: string, orderId: string) {
  return (await morningList(name)).some(({ id }) => id === orderId)
}

export async function withSettings(changes: object, work: () => Promise<void>) {
  const boss = await admin()
  const before = await must(boss.get('/api/globals/shop-settings'))
  await must(boss.post('/api/globals/shop-settings', changes))
  try {
    await work()
  } finally {
    const undone = Object.keys(changes).map((name) => [name, before[name] ?? null])
    await must(boss.post('/api/globals/shop-settings', Object.fromEntries(undone)))
  }
}

/** A plain date, so many days from today. */
export function inDays(days: number) {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)
}
