import { and, eq, inArray, ne, or, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { Database } from '../../../adapters/strict-transactions.ts'
import {
  application_recordings,
  artist_applications,
  gift_messages,
  gift_photos,
  logos,
  name_recordings,
  orders,
  photos,
  samples,
  song_mp3s,
  songs,
  videos,
} from '../../../db-schema.ts'
import type { MissingItem } from '../../../domain/files/file-trouble.ts'

type Among = (column: PgColumn) => SQL
/** One thing to a person may be several files, as a song is with its MP3. */
type Described = MissingItem & { filenames: (string | null)[] }

const order = { id: orders.id, number: orders.number }
const orderPage = (id: string): string => `/cms/collections/orders/${id}`

async function ofSongs(db: Database, among: Among): Promise<Described[]> {
  const copies = db.select({ id: song_mp3s.id }).from(song_mp3s).where(among(song_mp3s.filename))
  const rows = await db
    .select({
      ...order,
      kind: songs.kind,
      state: songs.state,
      isNewest: sql<boolean>`${orders.song} = ${songs.id}`,
      original: songs.filename,
      mp3: song_mp3s.filename,
    })
    .from(songs)
    .innerJoin(orders, eq(orders.id, songs.order))
    .leftJoin(song_mp3s, eq(song_mp3s.id, songs.mp3))
    .where(
      and(
        // An array lets PostgreSQL use an index for each half.
        or(among(songs.filename), sql`${songs.mp3} = any(array${copies})`),
        inArray(songs.state, ['delivered', 'waiting']),
        ne(orders.status, 'cancelled'),
      ),
    )
    .orderBy(orders.number, songs.createdAt)
  return rows.map(({ id, number, kind, state, isNewest, original, mp3 }) => ({
    href: orderPage(id),
    filenames: [original, mp3],
    ...(state === 'waiting'
      ? {
          what: `The ${kind} that waits to be checked for order ${number}`,
          remedy: 'Send it back, so that the artist uploads it again.',
        }
      : kind === 'song' && !isNewest
        ? {
            what: `An earlier version of the song of order ${number}`,
            remedy: 'Withdraw that version.',
          }
        : {
            what: `The ${kind} of order ${number}`,
            remedy: 'Ask the artist for it, and upload it again.',
          }),
  }))
}

async function ofGiftPhotos(db: Database, among: Among): Promise<Described[]> {
  const { filename, sizes_small_filename, sizes_phone_filename, position } = gift_photos
  const columns = [filename, sizes_small_filename, sizes_phone_filename]
  const filenames = sql<string[]>`json_build_array(${sql.join(columns, sql`, `)})`
  const rows = await db
    .select({ ...order, filenames })
    .from(gift_photos)
    .innerJoin(orders, eq(orders.id, gift_photos.order))
    .where(and(or(...columns.map(among)), ne(orders.status, 'cancelled')))
    .orderBy(orders.number, position)
  return rows.map(({ id, number, filenames }) => ({
    what: `The gift page's photo of order ${number}`,
    remedy: 'Ask the customer to remove it and add it again.',
    href: orderPage(id),
    filenames,
  }))
}

async function ofGiftMessages(db: Database, among: Among): Promise<Described[]> {
  const rows = await db
    .select({ ...order, filename: gift_messages.filename })
    .from(gift_messages)
    .innerJoin(orders, eq(orders.id, gift_messages.order))
    .where(and(among(gift_messages.filename), ne(orders.status, 'cancelled')))
    .orderBy(orders.number)
  return rows.map(({ id, number, filename }) => ({
    what: `The gift page's spoken message of order ${number}`,
    remedy: 'Ask the customer to record it again.',
    href: orderPage(id),
    filenames: [filename],
  }))
}

async function ofRecordings(db: Database, among: Among): Promise<Described[]> {
  const rows = await db
    .select({ ...order, filename: name_recordings.filename })
    .from(name_recordings)
    .innerJoin(orders, sql`${orders.wishes}->>'recordingId' = ${name_recordings.id}::text`)
    .where(and(among(name_recordings.filename), inArray(orders.status, ['paid', 'in_progress'])))
    .orderBy(orders.number)
  return rows.map(({ id, number, filename }) => ({
    what: `The recording of the name for order ${number}`,
    remedy: 'Ask the customer how the name is said.',
    href: orderPage(id),
    filenames: [filename],
  }))
}

async function ofApplications(db: Database, among: Among): Promise<Described[]> {
  const { id, name, status } = artist_applications
  const rows = await db
    .select({ id, name, filename: application_recordings.filename })
    .from(application_recordings)
    .innerJoin(artist_applications, eq(id, application_recordings.application))
    .where(and(among(application_recordings.filename), eq(status, 'waiting')))
    .orderBy(name)
  return rows.map((row) => ({
    what: `A recording in the application of ${row.name}`,
    remedy: 'Ask them for it by mail, then approve or decline.',
    href: `/cms/collections/artist-applications/${row.id}`,
    filenames: [row.filename],
  }))
}

async function ofSamples(db: Database, among: Among): Promise<Described[]> {
  const rows = await db
    .select({ id: samples.id, title: samples.title, filename: samples.filename })
    .from(samples)
    .where(among(samples.filename))
    .orderBy(samples.title)
  return rows.map(({ id, title, filename }) => ({
    what: `The sample “${title}”`,
    remedy: 'Delete it, and add it again.',
    href: `/cms/collections/samples/${id}`,
    filenames: [filename],
  }))
}

async function ofVideos(db: Database, among: Among): Promise<Described[]> {
  const rows = await db
    .select({ id: videos.id, name: videos.name, filename: videos.filename })
    .from(videos)
    .where(among(videos.filename))
    .orderBy(videos.name)
  return rows.map(({ id, name, filename }) => ({
    what: name ? `The video “${name}”` : 'A video without a name',
    remedy: 'Upload it again, choose the new one where this was used, and delete this one.',
    href: `/cms/collections/videos/${id}`,
    filenames: [filename],
  }))
}

async function ofPhotos(db: Database, among: Among): Promise<Described[]> {
  const columns = Object.entries(photos)
    .filter(([name]) => name.endsWith('filename'))
    .map(([, column]) => column as PgColumn)
  const filenames = sql<string[]>`json_build_array(${sql.join(columns, sql`, `)})`
  const rows = await db
    .select({ id: photos.id, name: photos.name, filenames })
    .from(photos)
    .where(or(...columns.map(among)))
    .orderBy(photos.name)
  return rows.map(({ id, name, filenames }) => ({
    what: name ? `The photo “${name}”` : 'A photo without a name',
    remedy: 'Upload it again, choose the new one where this was used, and delete this one.',
    href: `/cms/collections/photos/${id}`,
    filenames,
  }))
}

async function ofLogos(db: Database, among: Among): Promise<Described[]> {
  const rows = await db.select().from(logos).where(among(logos.filename))
  return rows.map(({ id, name, filename }) => ({
    what: name ? `The logo “${name}”` : 'A logo without a name',
    remedy: 'Upload it again under Brand, and delete this one.',
    href: `/cms/collections/logos/${id}`,
    filenames: [filename],
  }))
}

/**
 * What these files are to the staff. It leaves out those that nobody needs any more, such as a
 * replaced song, so that following each remedy empties the list.
 */
export async function describeMissingFiles(db: Database, names: string[]): Promise<Described[]> {
  if (names.length === 0) return []
  // One parameter, as there may be more names than a statement can have parameters.
  const among: Among = (column) => sql`${column} = any(${sql.param(names)})`
  const described: Described[][] = []
  for (const kind of [
    ofSongs,
    ofGiftPhotos,
    ofGiftMessages,
    ofRecordings,
    ofApplications,
    ofSamples,
    ofVideos,
    ofLogos,
    ofPhotos,
  ])
    described.push(await kind(db, among))
  return described.flat()
}
