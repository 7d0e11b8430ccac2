import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { users } from '../../../db-schema.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { isArtistLogin } from '../artists/artist-store.ts'

/** An artist with no orders may not open the studio for months. */
export async function mailNewTerms(req: PayloadRequest, changes?: string | null): Promise<void> {
  const logins = await database(req).select({ email: users.email }).from(users).where(isArtistLogin)
  for (const { email } of logins) {
    await queueMail(req, email, {
      kind: 'artist-terms',
      subject: 'Our artist terms have changed',
      heading: 'Our artist terms have changed',
      paragraphs: [
        'Please read the new version in your studio, and accept it there if you agree.',
        ...(changes ? [`What changed: ${changes}`] : []),
      ],
      action: { label: 'Read the terms', path: '/studio?view=terms' },
    })
  }
}
