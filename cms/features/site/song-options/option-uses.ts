import { and, eq } from '@payloadcms/db-postgres/drizzle'
import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  _artists_v,
  _artists_v_texts,
  artists_texts,
  orders,
  reviews,
  samples,
} from '../../../db-schema.ts'
import type { OptionList } from './option-rows.ts'

async function artistsPlaying(req: PayloadRequest, key: string): Promise<number> {
  const db = database(req)
  const live = and(eq(artists_texts.path, 'genres'), eq(artists_texts.text, key))
  const { parent, path, text } = _artists_v_texts
  const newest = await db
    .select({ id: _artists_v.id })
    .from(_artists_v)
    .innerJoin(_artists_v_texts, eq(parent, _artists_v.id))
    .where(and(eq(_artists_v.latest, true), eq(path, 'version.genres'), eq(text, key)))
  return Math.max(newest.length, await db.$count(artists_texts, live))
}

/** What names this key today, such as "3 orders" and "1 sample". */
export async function usesOf(
  req: PayloadRequest,
  list: OptionList,
  key: string,
): Promise<string[]> {
  const db = database(req)
  const [ordered, sampled] = {
    occasions: [orders.occasion, samples.occasion],
    genres: [orders.genre, samples.genre],
    moods: [sql`${orders.wishes} ->> 'mood'`, samples.mood],
  }[list]
  const counts = {
    order: await db.$count(orders, sql`${ordered} = ${key}`),
    sample: await db.$count(samples, sql`${sampled} = ${key}`),
    review: list === 'occasions' ? await db.$count(reviews, eq(reviews.occasion, key)) : 0,
    artist: list === 'genres' ? await artistsPlaying(req, key) : 0,
  }
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => `${count} ${noun}${count === 1 ? '' : 's'}`)
}

/** The keys that a sample, a review or an artist may show on the site. */
export async function keysOnShow(req: PayloadRequest, list: OptionList): Promise<unknown[]> {
  const db = database(req)
  const sampled = { occasions: samples.occasion, genres: samples.genre, moods: samples.mood }[list]
  const rows: { key: unknown }[] = await db.selectDistinct({ key: sampled }).from(samples)
  if (list === 'occasions')
    rows.push(...(await db.selectDistinct({ key: reviews.occasion }).from(reviews)))
  if (list === 'genres') {
    const { path, text } = artists_texts
    rows.push(
      ...(await db.selectDistinct({ key: text }).from(artists_texts).where(eq(path, 'genres'))),
    )
  }
  return rows.map(({ key }) => key)
}
