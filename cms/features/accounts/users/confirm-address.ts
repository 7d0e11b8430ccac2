import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { LinkPreview, LoginResponse } from '../../../domain/accounts/account.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { saveDraft, vouchForDrafts } from '../drafts/save-draft.ts'
import { identifyDevice, mailNewDevice, rememberDevice } from '../login/devices.ts'
import { handOver, type Login, startLogin } from '../login/logins.ts'
import { withPassword } from '../login/with-password.ts'
import { changeUser } from './change-user.ts'
import { accountLinks, lockLink, readLink } from './links.ts'

/** What the page behind a link shows. It changes nothing, since mail scanners open links too. */
export async function previewLink(req: PayloadRequest, token: string): Promise<LinkPreview> {
  const { email, next, device } = await readLink(req, token)
  return { email, next, sameBrowser: device === identifyDevice(req) }
}

/**
 * The link proves the address, but not that its owner chose the password: anyone can sign up with
 * another's. So it logs in only with that password, or once in the browser where it was typed.
 */
export async function confirmAddress(
  outer: PayloadRequest,
  token: string,
  password?: string,
): Promise<Partial<LoginResponse>> {
  const { email } = await readLink(outer, token, ['signup'])
  const device = identifyDevice(outer)

  async function confirm(req: PayloadRequest): Promise<Login | null> {
    const { link, user: found } = await lockLink(req, token)
    const user = found.confirmed ? found : await changeUser(req, found, { confirmed: true })
    if (link.draft) await saveDraft(req, user.id, link.draft)
    if (!found.confirmed) await vouchForDrafts(req, user.id)
    if (password === undefined && link.device !== device) return null
    if (link.device === device) {
      await database(req)
        .update(accountLinks)
        .set({ device: null })
        .where(eq(accountLinks.userId, user.id))
    }
    if (await rememberDevice(req, user.id, device)) await mailNewDevice(req, user)
    return startLogin(req, user)
  }

  const login = await (password === undefined
    ? inTransaction(outer, confirm)
    : withPassword(outer, { email, password }, confirm))
  return login ? handOver(outer, login) : {}
}
