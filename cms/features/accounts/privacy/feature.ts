import { sql } from '@payloadcms/db-postgres'
import { and, lt, notInArray } from '@payloadcms/db-postgres/drizzle'
import * as z from 'zod/mini'
import { fullyLoggedIn } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { users } from '../../../db-schema.ts'
import { proofSchema } from '../../../domain/accounts/proof.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { clearLoginCookie } from '../login/cookies.ts'
import { lockUser } from '../login/user-store.ts'
import { withProof } from '../login/with-proof.ts'
import { accountLinks, dropExpiredLinks } from '../users/links.ts'
import { exportData } from './export-data.ts'

const pruneAccounts: ScheduledJob = {
  name: 'prune-unconfirmed-accounts',
  cron: '27 3 * * *',
  async run(outer) {
    await dropExpiredLinks(outer)
    const abandoned = await database(outer)
      .select({ id: users.id })
      .from(users)
      .where(
        and(
          sql`${users.confirmed} is not true`,
          lt(users.createdAt, sql`now() - interval '30 days'`),
          notInArray(users.id, subquery.select({ id: accountLinks.userId }).from(accountLinks)),
        ),
      )
    for (const { id } of abandoned) {
      await inTransaction(outer, async (req) => {
        const user = await lockUser(req, id)
        if (user && !user.confirmed) await req.payload.delete({ collection: 'users', id, req })
      })
    }
  },
}

export const privacyFeature: Feature = {
  jobs: [pruneAccounts],
  endpoints: [
    endpoint({
      method: 'get',
      path: '/users/export',
      access: fullyLoggedIn,
      rateLimit: { name: 'export-data', max: 10, minutes: 10 },
      handle: ({ req }) => exportData(req, currentUser(req)),
    }),
    endpoint({
      method: 'post',
      path: '/users/delete-account',
      access: fullyLoggedIn,
      rateLimit: { name: 'delete-account', max: 10, minutes: 10 },
      body: z.safeExtend(proofSchema, {
        giveUpExtras: z.optional(z.boolean()),
        seen: seenSchema,
      }),
      async handle({ req: outer, body }) {
        const context = { givesUpExtras: body.giveUpExtras, seen: body.seen }
        await withProof(outer, body, (req, { id }) =>
          req.payload.delete({ collection: 'users', id, depth: 0, context, req }),
        )
        clearLoginCookie(outer)
        return { message: 'Your account has been deleted' }
      },
    }),
  ],
}
