import { sql } from './database.ts'
import { shop } from './shop.ts'
import { waitFor } from './wait-for.ts'

export interface Mail {
  id: string
  subject: string
  text: string
  html: string
  to: { address: string; name: string }[]
  from: { address: string; name: string }[]
  headers: Record<string, unknown>
}

async function askInbox(path: string) {
  const response = await fetch(`${shop().inboxUrl}/api/email${path}`)
  if (!response.ok) throw new Error(`The inbox returned ${response.status}`)
  return response.json()
}

/** What has arrived for an address so far, newest first. */
export async function mailsTo(address: string, subject: string | RegExp = ''): Promise<Mail[]> {
  const query = new URLSearchParams({ search: address, limit: '200' })
  const { items }: { items: Mail[] } = await askInbox(`/summary?${query}`)
  const wanted = items
    .filter((mail) => mail.to.some((to) => to.address.toLowerCase() === address.toLowerCase()))
    .filter((mail) =>
      typeof subject === 'string' ? mail.subject.includes(subject) : subject.test(mail.subject),
    )
  return Promise.all(wanted.map(({ id }) => askInbox(`/${id}`)))
}

/** The newest mail with this subject, once there are `count` whose text has `containing`. */
export function waitForMail(
  address: string,
  subject: string | RegExp = '',
  { containing = '', count = 1 } = {},
) {
  return waitFor(`a mail to ${address} about ${subject || containing}`, async () => {
    const mails = (await mailsTo(address, subject)).filter(({ text }) => text.includes(containing))
    return mails.length >= count && mails[0]
  })
}

/** The first link in a mail's text that contains `part`. */
export function linkIn(mail: Mail, part = '') {
  const link = mail.text.match(/https?:\/\/[^\s<>\])]+/g)?.find((url) => url.includes(part))
  if (!link) throw new Error(`No link with "${part}" in:\n${mail.text}`)
  return link
}

/** The token of a link like `/auth#type=signup&token=…`. */
export function tokenIn(mail: Mail) {
  return new URLSearchParams(new URL(linkIn(mail, 'token=')).hash.slice(1)).get('token') as string
}

/** A mail in the log that the shop has given up, with the subject "Long overdue". */
export async function aFailedMail(to: string): Promise<{ id: string }> {
  const [mail] = await sql(
    `insert into mails ("to", kind, subject, status, problem, letter)
      values ($1, 'notice', 'Long overdue', 'failed', '550 5.1.1 User unknown', $2) returning id`,
    [to, { heading: 'Thank you', paragraphs: [] }],
  )
  return mail
}
