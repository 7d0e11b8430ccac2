import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { editors } from '../../../access/rules.ts'
import { mailSender } from '../../../adapters/mail-sender.ts'
import { settings } from '../../../adapters/settings.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import { unsubscribeToken } from '../../giving/follow-ups/subscription.ts'
import { inviteWording } from '../../orders/notices/invite-wording.ts'
import { type Letterhead, readLetterhead } from '../../platform/brand/letterhead.ts'
import { readSeller } from '../../platform/legal-details/seller.ts'
import { composeMail, inStaffWords } from '../../platform/mail/compose-mail.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'
import { sendTestMail, TEST_MAIL_LIMIT } from '../../platform/mail/send-test-mail.ts'
import { wordingProblem } from '../../platform/mail-wording/reword.ts'
import {
  canBeSwitchedOff,
  isWorded,
  type WordedMail,
  WORDING_LIMITS,
} from '../../platform/mail-wording/worded-mails.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { EXAMPLE_MAILS } from './example-mails.ts'
import { exampleOrder } from './example-order.ts'

const body = z.object({
  mail: z.custom<WordedMail>(isWorded, 'There is no such mail to reword.'),
  subject: z.nullish(labelledText('Your subject', WORDING_LIMITS.subject)),
  opening: z.nullish(labelledText('Your opening', WORDING_LIMITS.opening)),
})

async function exampleMail(
  req: PayloadRequest,
  { mail, ...wording }: z.infer<typeof body>,
  brand: Letterhead,
): Promise<NewMail> {
  for (const [field, text] of Object.entries(wording)) {
    const problem = text && wordingProblem(text, mail)
    if (problem) throw new Refusal(400, problem, { field })
  }
  const order = await exampleOrder(req)
  const shop = {
    name: brand.name,
    timeZone: (await shopTimeZone(req)) ?? 'UTC',
    seller: await readSeller(req),
  }
  const standard = inviteWording(order, 'Sam Example', EXAMPLE_MAILS[mail](order, shop))
  const worded = inStaffWords(standard, wording, brand)
  if (canBeSwitchedOff(mail)) worded.unsubscribeToken = unsubscribeToken(currentUser(req).id)
  // There is no such order to open, or to file the mail under.
  return { ...worded, order: undefined, action: worded.action && { ...worded.action, path: '/' } }
}

export const mailPreviewsFeature: Feature = {
  endpoints: [
    endpoint({
      method: 'post',
      path: '/mail-wordings/preview',
      access: editors,
      body,
      async handle({ req, body: typed }) {
        const brand = await readLetterhead(req)
        const mail = await exampleMail(req, typed, brand)
        const { html, attachments = [] } = await composeMail(mail, brand)
        const { name, address } = mailSender(settings().mailFrom, brand.name)
        return {
          from: `${name} <${address}>`,
          subject: mail.subject,
          html: attachments.reduce(
            (page, { cid, content }) =>
              page.replace(
                `"cid:${cid}"`,
                `"data:image/jpeg;base64,${content.toString('base64')}"`,
              ),
            html,
          ),
        }
      },
    }),
    endpoint({
      method: 'post',
      path: '/mail-wordings/test',
      access: editors,
      rateLimit: TEST_MAIL_LIMIT,
      body,
      async handle({ req, body: typed }) {
        const mail = await exampleMail(req, typed, await readLetterhead(req))
        return sendTestMail(req, { ...mail, subject: `[Test] ${mail.subject}` })
      },
    }),
  ],
}
