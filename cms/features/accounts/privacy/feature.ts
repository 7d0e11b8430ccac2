import { sql } from '@payloadcms/db-postgres'
import { fullyLoggedIn } from '../../../access/rules.ts'
import { query } from '../../../adapters/database.ts'
import type { Job } from '../../../adapters/job-queue.ts'
import { currentPasswordSchema } from '../../../domain/accounts/account.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { removeFiles } from '../../platform/uploads/remove-files.ts'
import { clearLoginCookie } from '../login/cookies.ts'
import { lockUser } from '../login/user-store.ts'
import { withPassword } from '../login/with-password.ts'
import { exportData } from './export-data.ts'

const pruneAccounts: Job = {
  name: 'prune-unconfirmed-accounts',
  cron: '27 3 * * *',
  async run(outer) {
    await query(outer, sql`delete from account_links where expires_at < now()`)
    const abandoned = await query<{ id: string }>(
      outer,
      sql`select id from users where confirmed is not true and created_at < now() - interval '30 days'
        and id not in (select user_id from account_links)`,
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
  jobs: [removeFiles, pruneAccounts],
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
      body: currentPasswordSchema,
      async handle({ req: outer, body }) {
        await withPassword(outer, { ...body, email: currentUser(outer).email }, (req, { id }) =>
          req.payload.delete({ collection: 'users', id, depth: 0, req }),
        )
        clearLoginCookie(outer)
        return { message: 'Your account has been deleted' }
      },
    }),
  ],
}
