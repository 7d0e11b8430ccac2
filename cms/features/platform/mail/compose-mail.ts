import sharp from 'sharp'
import { unseal } from '../../../adapters/secrets.ts'
import { settings } from '../../../adapters/settings.ts'
import type { OutgoingMail } from '../../../adapters/smtp.ts'
import type { Letterhead } from '../brand/letterhead.ts'
import { reword, type Wording } from '../mail-wording/reword.ts'
import type { MailContent } from './mail-content.ts'
import { renderMail, SLEEVE_ID } from './render-mail.ts'

const SLEEVE_PIXELS = 440

/** The mail in the staff's words, where it allows them. */
export function inStaffWords<Mail extends MailContent & { subject: string }>(
  mail: Mail,
  wording: Wording | null,
  brand: Letterhead,
): Mail {
  if (!mail.wording || !wording) return mail
  return { ...mail, ...reword(mail, mail.wording, wording, brand), wording: undefined }
}

/** The preview leads with the code, so that a phone's notification is enough to read it. */
function withCode(content: MailContent): MailContent & { code?: string } {
  const code = content.sealedCode && unseal(content.sealedCode)
  return code ? { ...content, code, preview: `Your code is ${code}` } : content
}

/** The sleeve is attached, so that it needs no public address and shows where pictures are blocked. */
export async function composeMail(
  content: MailContent,
  brand: Letterhead,
): Promise<Pick<OutgoingMail, 'html' | 'text' | 'attachments' | 'unsubscribeUrl'>> {
  const { shopUrl } = settings()
  const { unsubscribeToken: token } = content
  const rendered = {
    ...(await renderMail(withCode(content), brand, shopUrl)),
    unsubscribeUrl: token && `${shopUrl}/api/unsubscribe/${token}`,
  }
  if (!content.song) return rendered
  const sleeve = await sharp(Buffer.from(content.song.sleeve))
    .resize(SLEEVE_PIXELS)
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer()
  return { ...rendered, attachments: [{ cid: SLEEVE_ID, filename: 'sleeve.jpg', content: sleeve }] }
}
