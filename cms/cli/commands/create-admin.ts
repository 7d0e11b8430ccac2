import { randomBytes } from 'node:crypto'
import { text } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import { createLocalReq, type PayloadRequest } from 'payload'
import { PlainError } from '../../adapters/plain-error.ts'
import { settings } from '../../adapters/settings.ts'
import { signUpSchema } from '../../domain/accounts/account.ts'
import { findUser } from '../../features/accounts/login/user-store.ts'
import { createConfirmedAccount } from '../../features/accounts/users/create-account.ts'
import { recordAudit } from '../../features/platform/audit/record-audit.ts'
import { parseInput } from '../../http/endpoint.ts'
import { inTransaction } from '../../http/transaction.ts'
import { withShop } from '../with-shop.ts'

async function promote(req: PayloadRequest, email: string): Promise<void> {
  const user = await findUser(req, 'email', email)
  // Anyone can sign up with an address; only its owner can confirm it.
  if (!user?.confirmed) throw new PlainError(`There is no confirmed account for ${email}.`)
  await req.payload.update({ collection: 'users', id: user.id, data: { role: 'admin' }, req })
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      name: { type: 'string', default: 'Admin' },
      'password-stdin': { type: 'boolean' },
      existing: { type: 'boolean' },
    },
  })
  if (positionals.length !== 1) {
    throw new PlainError('Give one address, as in: create-admin you@example.com --name "Your Name"')
  }
  // Never an argument, which others on the machine could read.
  const given = values['password-stdin'] ? (await text(process.stdin)).replace(/\r?\n$/, '') : null
  const account = parseInput(signUpSchema, {
    email: positionals[0],
    fullName: values.name,
    password: given ?? randomBytes(15).toString('base64url'),
  })
  const { email, password } = account

  await withShop(async (payload) => {
    const outer = await createLocalReq({}, payload)
    if (values.existing) return promote(outer, email)
    if (await findUser(outer, 'email', email)) {
      throw new PlainError(`${email} already has an account. Add --existing to make it an admin.`)
    }
    await inTransaction(outer, async (req) => {
      await createConfirmedAccount(req, { ...account, role: 'admin' })
      await recordAudit(req, 'user.create-admin', `Made ${email} an admin from the command line`)
    })
  })
  console.log(`${email} is now an admin.`)
  if (given === null && !values.existing) console.log(`Password (shown only now): ${password}`)
  console.log(`Log in at ${settings().shopUrl}/cms right away, to set up your authenticator app.`)
}
