import type { PayloadRequest } from 'payload'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Artist } from '../../../payload-types.ts'
import { forgetHash } from '../../accounts/login/passwords.ts'
import { lockAddress, type LockedUser } from '../../accounts/login/user-store.ts'
import { insertUser } from '../../accounts/users/create-account.ts'
import { voidLinks } from '../../accounts/users/links.ts'
import { mailLink } from '../../accounts/users/mail-link.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { startTermsWait } from '../artists/terms-wait.ts'
import { studioOpenedMail } from './application-mails.ts'

type Profile = Pick<Artist, 'name' | 'bio' | 'genres' | 'languages'>

export interface Admission {
  artistId: string
  /** False for an address that is an artist's already: nothing was made, and no mail sent. */
  isNew: boolean
  message: string
}

export const STAFF_ADDRESS =
  'This address belongs to a member of staff, and an account has only one role. They need another address as an artist.'

async function openStudio(
  req: PayloadRequest,
  user: LockedUser,
  artist: string,
  news: string[],
): Promise<void> {
  const { id, email } = user
  const data = { role: 'artist', artist } as const
  await req.payload.update({ collection: 'users', id, data, depth: 0, req })
  if (user.confirmed) {
    await queueMail(req, email, studioOpenedMail((await readBrand(req)).name, news))
    return
  }
  // Anyone can sign up with another's address, so that password must never open this studio.
  await forgetHash(req, id)
  await voidLinks(req, id)
  await mailLink(req, { type: 'invite', userId: id, email, next: '/studio' }, news)
}

/** Makes the draft profile and the invitation, in the caller's transaction. `news` opens the mail. */
export async function admitArtist(
  req: PayloadRequest,
  email: string,
  profile: Profile,
  news: string[] = [],
): Promise<Admission> {
  const user = await lockAddress(req, email)
  if (user && isStaffRole(user.role)) throw new Refusal(409, STAFF_ADDRESS)
  const theirs = idOf(user?.artist)
  if (theirs) {
    const message = user?.confirmed
      ? 'They are one of your artists already, so no mail was sent.'
      : 'They were invited before, so no mail was sent. To send the link again, open them under Users.'
    return { artistId: theirs, isNew: false, message }
  }

  const data = { ...profile, _status: 'draft' } as const
  const { id } = await req.payload.create({
    collection: 'artists',
    data,
    draft: true,
    depth: 0,
    req,
  })
  await startTermsWait(req, id)
  if (user) {
    await openStudio(req, user, id, news)
  } else {
    const account = { email, fullName: profile.name, role: 'artist', artist: id } as const
    const invited = await insertUser(req, { ...account, confirmed: false })
    await mailLink(req, { type: 'invite', userId: invited.id, email, next: '/studio' }, news)
    await recordAudit(req, 'user.invite', `Invited ${email} as artist`)
  }
  const message = user?.confirmed
    ? 'Their customer’s account now has a studio, and a mail is on its way to say so.'
    : 'An invitation is on its way.'
  return { artistId: id, isNew: true, message }
}
