import type pg from 'pg'
import { PlainError } from '../adapters/plain-error.ts'
import { DEMO_MAIL_DOMAIN } from '../domain/accounts/demo-accounts.ts'

/** A demo shows its logins to every visitor, so none of them may live on in a real shop. */
export async function refuseDemoAccounts(database: pg.Pool | pg.Client): Promise<void> {
  const { rows } = await database.query<{ email: string }>(
    'select email from users where email like $1 and confirmed order by email',
    [`%@${DEMO_MAIL_DOMAIN}`],
  )
  if (rows.length === 0) return
  throw new PlainError(
    `The database holds demo accounts (${rows.map(({ email }) => email).join(', ')}), so a live shop will not open on it. Point DATABASE_URL at a new database, or start this one as a demo, run remove-demo-content and delete them under Users.`,
  )
}
