import { and, count, eq, gt, max, sql, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { prepared, subquery } from '../../../adapters/database.ts'
import {
  artists,
  artists_texts,
  offers,
  orders,
  reviews,
  shop_settings,
  users,
} from '../../../db-schema.ts'
import type { Schedule, Work } from '../../../domain/artists/schedule.ts'
import { spanOfDays } from '../../../domain/artists/span-of-days.ts'
import type { DaysAway } from '../../../domain/artists/time-away.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import { LYRICS_HOURS } from '../../../domain/orders/lyrics-first.ts'
import { isArtistLogin } from './artist-store.ts'
import { meanRating } from './average-rating.ts'
import { artistWorkloads, isCounted, isInQueue } from './standing.ts'
import { awaitsTerms } from './terms-wait.ts'

export interface OrderWork extends Work {
  orderId: string
}

/** With both `genre` and `artistIds`, an artist is read who is in either. */
export interface SchedulesWanted {
  genre?: string
  artistIds?: string[]
  /** An order to leave out, so that it does not stand in its own way. */
  without?: string
  /** Also lists the work of artists who have no weekly limit, which no date depends on. */
  allWork?: boolean
}

const wanted = {
  everyone: sql`${sql.placeholder('everyone')}::boolean`,
  genre: sql`${sql.placeholder('genre')}::text`,
  artistIds: sql`${sql.placeholder('artistIds')}::uuid[]`,
  without: sql`${sql.placeholder('without')}::uuid`,
  allWork: sql`${sql.placeholder('allWork')}::boolean`,
}

function inMs(moment: unknown): SQL<number | null> {
  return sql`round(date_part('epoch', ${moment}) * 1000)`
}

/** As the function of this name in `lyrics-clock.ts`. */
const unusedLyricsTime = sql`case when ${orders.approveLyrics} then greatest(interval '0',
  make_interval(secs => ${LYRICS_HOURS * 3600} - coalesce(${orders.lyricsSecondsUsed}, 0))
    - coalesce(now() - ${orders.lyricsSentAt}, interval '0')) else interval '0' end`

/** When the artist must have an open order done. */
const orderDeadline = sql`${orders.dueAt} - ${unusedLyricsTime}`

/** The same for a checkout, if it were paid now. */
const holdDeadline = sql`greatest(${orders.promisedAt} - ${unusedLyricsTime},
  now() + (${orders.terms} -> 'deliveryHours' ->> 'max')::float * interval '1 hour')`

function workList(dueAt: SQL, since: SQL): SQL {
  return sql`json_agg(json_build_object('orderId', ${orders.id}, 'dueAt', ${inMs(dueAt)},
    'since', ${since}, 'hasSpare', ${orders.promisedAt} is not null))`
}

function latest(moment: PgColumn, where: SQL | undefined): SQL<number | null> {
  const found = subquery
    .select({ at: max(moment) })
    .from(moment.table)
    .where(where)
  return inMs(found)
}

function textsOf(field: string): SQL<string[] | null> {
  const isOfField = eq(artists_texts.path, field).inlineParams()
  return sql`array_agg(${artists_texts.text}::text) filter (where ${isOfField})`
}

interface ScheduleRow extends Omit<Schedule, 'away' | 'work'> {
  timeAway: DaysAway[] | null
  timeZone: string | null
  openWork: OrderWork[] | null
  heldWork: OrderWork[] | null
}

/** A sale reads single artists. Their statement is its own, so that its plan can use the indexes. */
const schedulesOf = (scope: 'named' | 'any'): ReturnType<typeof prepared<ScheduleRow[]>> =>
  prepared((db) => {
    const isNamed = (id: PgColumn): SQL => sql`${id} = any(${wanted.artistIds})`
    const isOther = sql`${orders.id} is distinct from ${wanted.without}`
    const hasRate = sql`${artistWorkloads.songsPerWeek} is not null`
    const listed = subquery
      .select({
        parent: artists_texts.parent,
        genres: textsOf('genres').as('genres'),
        languages: textsOf('languages').as('languages'),
      })
      .from(artists_texts)
      .where(scope === 'named' ? isNamed(artists_texts.parent) : undefined)
      .groupBy(artists_texts.parent)
      .as('listed')
    const rated = subquery
      .select({ rating: meanRating.as('mean_rating') })
      .from(reviews)
      .where(and(eq(reviews.artist, artists.id), isCounted))
      .as('rated')
    // A revision is no new song, though it keeps its place in the queue.
    const isToMake = sql`(${hasRate} or ${wanted.allWork}) and ${orders.deliveredAt} is null`
    const offeredAt = latest(offers.createdAt, eq(offers.order, orders.id))
    const open = subquery
      .select({
        size: count().as('open_size'),
        work: sql<OrderWork[] | null>`${workList(orderDeadline, offeredAt)}
        filter (where ${isToMake})`.as('open_work'),
      })
      .from(orders)
      .where(and(eq(orders.artist, artists.id), isInQueue, isOther))
      .as('open_orders')
    const held = subquery
      .select({
        artist: orders.heldArtist,
        size: count().as('held_size'),
        work: sql<OrderWork[] | null>`${workList(holdDeadline, sql`null`)}`.as('held_work'),
      })
      .from(orders)
      .where(
        and(eq(orders.status, 'pending').inlineParams(), gt(orders.heldUntil, sql`now()`), isOther),
      )
      .groupBy(orders.heldArtist)
      .as('held')
    const withLogin = subquery
      .select({ id: users.artist })
      .from(users)
      .where(and(isArtistLogin, scope === 'named' ? isNamed(users.artist) : undefined))
    const lastDelivery = latest(orders.deliveredAt, eq(orders.artist, artists.id))
    const timeZone = subquery.select({ name: shop_settings.timeZone }).from(shop_settings)

    return db
      .select({
        id: artists.id,
        rating: rated.rating,
        genres: sql<string[]>`coalesce(${listed.genres}, '{}')`,
        languages: sql<string[]>`coalesce(${listed.languages}, '{}')`,
        orderable: sql<boolean>`${artists._status} = 'published'
        and coalesce(${artistWorkloads.availability}, true) and not ${awaitsTerms}`,
        hasLogin: sql<boolean>`${artists.id} in ${withLogin}`,
        queueLimit: artistWorkloads.queueLimit,
        queued: sql`${open.size} + coalesce(${held.size}, 0)`.mapWith(Number),
        songsPerWeek: artistWorkloads.songsPerWeek,
        lastDeliveredAt: sql<number | null>`case when ${hasRate} then ${lastDelivery} end`,
        lastOfferedAt: latest(offers.createdAt, eq(offers.artist, artists.id)),
        timeAway: sql<DaysAway[] | null>`${artistWorkloads.timeAway}`,
        timeZone: sql<string | null>`${timeZone}`,
        openWork: open.work,
        heldWork: held.work,
      })
      .from(artists)
      .leftJoin(artistWorkloads, eq(artistWorkloads.artistId, artists.id))
      .leftJoin(listed, eq(listed.parent, artists.id))
      .leftJoin(held, eq(held.artist, sql`${artists.id}::text`))
      .crossJoinLateral(rated)
      .crossJoinLateral(open)
      .where(
        scope === 'named'
          ? isNamed(artists.id)
          : sql`${wanted.everyone} or ${isNamed(artists.id)} or ${wanted.genre} = any(${listed.genres})`,
      )
      .orderBy(artists.id)
  })
const scheduleRows = { named: schedulesOf('named'), any: schedulesOf('any') }

/** What each artist can do and has promised, in one query. Drafts are read too, as not orderable. */
export async function readSchedules(
  req: PayloadRequest,
  { genre, artistIds, without, allWork = false }: SchedulesWanted = {},
): Promise<Schedule<OrderWork>[]> {
  const rows = await scheduleRows[artistIds && !genre ? 'named' : 'any'](req, {
    everyone: genre === OTHER || (!genre && !artistIds),
    genre: genre ?? null,
    artistIds: artistIds ?? [],
    without: without ?? null,
    allWork,
  })
  return rows.map(({ timeAway, timeZone, openWork, heldWork, ...schedule }) => ({
    ...schedule,
    away: (timeAway ?? []).map((days) => spanOfDays(days, timeZone || 'UTC')),
    work: [...(openWork ?? []), ...(heldWork ?? [])],
  }))
}
