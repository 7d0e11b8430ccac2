import { createLocalReq } from 'payload'
import { PlainError } from '../../adapters/plain-error.ts'
import { addressSchema } from '../../domain/accounts/account.ts'
import { findUser } from '../../features/accounts/login/user-store.ts'
import { resetMfa } from '../../features/accounts/mfa/reset-mfa.ts'
import { parseInput } from '../../http/endpoint.ts'
import { withShop } from '../with-shop.ts'

export async function run(args: string[]): Promise<void> {
  if (args.length !== 1) throw new PlainError('Give one address, as in: reset-mfa you@example.com')
  const { email } = parseInput(addressSchema, { email: args[0] })
  await withShop(async (payload) => {
    const req = await createLocalReq({}, payload)
    const user = await findUser(req, 'email', email)
    if (!user) throw new PlainError(`There is no account for ${email}.`)
    await resetMfa(req, user.id)
  })
  console.log(
    `${email} is logged out everywhere, and will set up a new authenticator at the next login.`,
  )
}
