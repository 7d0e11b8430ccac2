import type { PayloadRequest } from 'payload'
import { inTransaction } from '../../../http/transaction.ts'
import { clearLoginCookie } from './cookies.ts'
import { currentLogin, endLogin, endLogins } from './logins.ts'
import { lockUser } from './user-store.ts'

/** Succeeds for someone whose login has already ended: they have what they asked for. */
export async function logOut(outer: PayloadRequest, everywhere: boolean): Promise<void> {
  if (outer.user) {
    const { id, user } = currentLogin(outer)
    await inTransaction(outer, async (req) => {
      await lockUser(req, user.id)
      await (everywhere ? endLogins(req, user.id) : endLogin(req, id))
    })
  }
  clearLoginCookie(outer)
}
