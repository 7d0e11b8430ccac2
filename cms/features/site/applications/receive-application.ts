import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { artist_applications } from '../../../db-schema.ts'
import { type ApplicationInput, UNLISTED_GENRE } from '../../../domain/artists/application.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { mailAdmins, queueMail } from '../../platform/mail/queue-mail.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { appliedAlert, receivedMail } from './application-mails.ts'
import { attachRecordings, recordingsOf } from './recordings.ts'

type Row = typeof artist_applications.$inferSelect
type Words = Pick<Row, 'name' | 'email' | 'bio' | 'message'> & {
  genres: string[]
  languages: string[]
}

export async function requireOpen(req: PayloadRequest): Promise<void> {
  const { open } = await req.payload.findGlobal({ slug: 'join-page', depth: 0, req })
  if (!open) throw new Refusal(409, 'We are not taking applications just now.', { code: 'closed' })
}

/** By key or by name. One that has gone off sale since the page was opened is still true of them. */
async function genreKeys(req: PayloadRequest, typed: string[]): Promise<string[]> {
  const rows = (await optionRows(req, 'genres')).filter(({ published }) => published)
  const keys = typed.map((text) => {
    const row =
      rows.find(({ key }) => key === text) ??
      rows.find(({ name }) => name.toLowerCase() === text.toLowerCase())
    if (!row) throw new Refusal(400, UNLISTED_GENRE, { field: 'genres' })
    return row.key
  })
  return [...new Set(keys)]
}

async function withKey(req: PayloadRequest, key: string): Promise<Row | undefined> {
  await lockName(req, `application ${key}`)
  const [row] = await database(req)
    .select()
    .from(artist_applications)
    .where(eq(artist_applications.key, key))
    .for('no key update')
  return row
}

/** Anyone can type any address, so one that differs never replaces an application that waits. */
async function isRepeat(req: PayloadRequest, words: Words, recordings: string[]): Promise<boolean> {
  const { email, status } = artist_applications
  await lockName(req, `applicant ${words.email}`)
  const waiting = await database(req)
    .select()
    .from(artist_applications)
    .where(and(eq(email, words.email), eq(status, 'waiting')))
  for (const row of waiting) {
    const isAlike = Object.entries(words).every(
      ([field, value]) => JSON.stringify(row[field as keyof Words]) === JSON.stringify(value),
    )
    const has = isAlike && (await recordingsOf(req, row.id)).map(({ id }) => id)
    if (has && recordings.every((id) => has.includes(id))) return true
  }
  return false
}

/** The application and its mails are saved together, so a mail outage only delays them. */
export async function receiveApplication(
  outer: PayloadRequest,
  input: ApplicationInput,
): Promise<void> {
  const { name, email, bio, languages = [], key } = input
  const genres = await genreKeys(outer, input.genres ?? [])
  const words: Words = { name, email, bio, message: input.message || null, genres, languages }
  const recordings = [...new Set(input.recordings?.map((id) => id.toLowerCase()))]

  await inTransaction(outer, async (req) => {
    const earlier = key ? await withKey(req, key) : undefined
    if (earlier && earlier.status !== 'waiting') return
    if (!earlier && (await isRepeat(req, words, recordings))) return
    if (!earlier) await requireOpen(req)
    const { id } = await onlyRow(
      earlier
        ? database(req)
            .update(artist_applications)
            .set({ ...words, updatedAt: new Date().toISOString() })
            .where(eq(artist_applications.id, earlier.id))
            .returning()
        : database(req)
            .insert(artist_applications)
            .values({ ...words, key })
            .returning(),
    )
    await attachRecordings(req, id, recordings)
    if (!earlier) await mailAdmins(req, appliedAlert(id))
    if (earlier?.email === email) return
    await queueMail(req, email, receivedMail((await readBrand(req)).name, recordings.length))
  })
}
