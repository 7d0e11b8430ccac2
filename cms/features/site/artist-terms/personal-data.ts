import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { terms_acceptances, terms_versions } from '../../../db-schema.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'

export const acceptanceData: PersonalData = {
  collect: async (req, user) => ({
    artist_terms_accepted: await database(req)
      .select({
        version: terms_versions.version,
        accepted_by: terms_acceptances.acceptedBy,
        accepted_at: exportedTime(terms_acceptances.createdAt),
        text: terms_versions.html,
      })
      .from(terms_acceptances)
      .innerJoin(terms_versions, eq(terms_versions.id, terms_acceptances.terms))
      .where(eq(terms_acceptances.user, user.id))
      .orderBy(terms_acceptances.createdAt),
  }),

  async erase(req, user) {
    await database(req)
      .update(terms_acceptances)
      .set({ acceptedBy: 'An account that was deleted', user: null })
      .where(eq(terms_acceptances.user, user.id))
  },
}
