import type { PayloadRequest } from 'payload'
import type { LoginResponse } from '../../../domain/accounts/account.ts'
import { Refusal } from '../../../http/refusal.ts'
import { identifyDevice, mailNewDevice, rememberDevice } from './devices.ts'
import { handOver, startLogin } from './logins.ts'
import { withPassword } from './with-password.ts'

export async function logIn(
  outer: PayloadRequest,
  credentials: { email: string; password: string },
): Promise<LoginResponse> {
  const device = identifyDevice(outer)
  const login = await withPassword(outer, credentials, async (req, user) => {
    if (!user.confirmed) {
      const message = 'Please verify your email before logging in. Check your inbox.'
      throw new Refusal(403, message, { code: 'unconfirmed' })
    }
    if (await rememberDevice(req, user.id, device)) await mailNewDevice(req, user)
    return startLogin(req, user)
  })
  return handOver(outer, login)
}
