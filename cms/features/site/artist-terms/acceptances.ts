import { and, desc, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { terms_acceptances, terms_versions } from '../../../db-schema.ts'
import type { StudioTerms, TermsStanding } from '../../../domain/artists/artist-terms.ts'
import { currentUser } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { endTermsWait, isAwaitingTerms } from '../artists/terms-wait.ts'

const { id, version, html, changes, createdAt } = terms_versions
const TEXT = { version, html, changes, publishedAt: createdAt }

function newestVersion(req: PayloadRequest): Promise<{ id: string; version: number }> {
  const all = database(req).select({ id, version }).from(terms_versions)
  return onlyRow(all.orderBy(desc(version)).limit(1))
}

/** Without `userId`, an acceptance by any login of that profile counts. */
export async function termsStanding(
  req: PayloadRequest,
  artistId: string,
  userId?: string,
): Promise<TermsStanding> {
  const { artist, user, terms } = terms_acceptances
  const newest = await newestVersion(req)
  const [accepted] = await database(req)
    .select({ version })
    .from(terms_acceptances)
    .innerJoin(terms_versions, eq(id, terms))
    .where(and(eq(artist, artistId), userId ? eq(user, userId) : undefined))
    .orderBy(desc(version))
    .limit(1)
  const versions = { version: newest.version, acceptedVersion: accepted?.version ?? null }
  if (await isAwaitingTerms(req, artistId)) return { state: 'required', ...versions }
  return { state: accepted?.version === newest.version ? 'accepted' : 'asked', ...versions }
}

export async function readOwnTerms(req: PayloadRequest, artistId: string): Promise<StudioTerms> {
  const { artist, user, terms } = terms_acceptances
  const userId = currentUser(req).id
  const standing = await termsStanding(req, artistId, userId)
  const current = await onlyRow(
    database(req).select(TEXT).from(terms_versions).where(eq(version, standing.version)),
  )
  const accepted = await database(req)
    .select({ ...TEXT, acceptedAt: terms_acceptances.createdAt })
    .from(terms_acceptances)
    .innerJoin(terms_versions, eq(id, terms))
    .where(and(eq(artist, artistId), eq(user, userId)))
    .orderBy(desc(version))
  return { ...standing, current, accepted }
}

/** Accepting again keeps the time of the first. */
export function acceptTerms(outer: PayloadRequest, artistId: string, read: number): Promise<void> {
  const user = currentUser(outer)
  return inTransaction(outer, async (req) => {
    const newest = await newestVersion(req)
    if (read !== newest.version) {
      throw new Refusal(
        409,
        'The terms have changed since you opened them. Please read the new version.',
        { code: 'stale', field: 'version', current: newest.version },
      )
    }
    const acceptedBy = `${user.fullName} (${user.email})`
    await database(req)
      .insert(terms_acceptances)
      .values({ artist: artistId, user: user.id, terms: newest.id, acceptedBy })
      .onConflictDoNothing()
    await endTermsWait(req, artistId)
  })
}
