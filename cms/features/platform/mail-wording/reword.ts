import { REFERENCE, referencesIn, tidyName } from '../../../domain/site/reference-names.ts'
import { type MailReference, rulesOf, type WordedMail } from './worded-mails.ts'

/** What staff have written. An empty part leaves the shop's own words. */
export interface Wording {
  subject?: string | null
  opening?: string | null
}

/** What a queued mail carries, so that it can be reworded as it is sent. */
export interface Rewordable {
  mail: WordedMail
  /** A text that needs a value which is left out here is not used. */
  values: Partial<Record<MailReference, string>>
  keepsSubject?: boolean
}

interface Words {
  subject: string
  paragraphs: string[]
}

export function wordingProblem(text: string, mail: WordedMail): string | null {
  const known: string[] = rulesOf(mail).references
  const unknown = referencesIn(text).find((name) => !known.includes(name))
  if (unknown !== undefined) {
    const choices = new Intl.ListFormat('en-GB', { type: 'disjunction' })
    return `{{${unknown}}} is not a reference in this mail. You can use ${choices.format(known.map((name) => `{{${name}}}`))}.`
  }
  return /\{\{|\}\}/.test(text.replace(REFERENCE, ''))
    ? 'A reference needs {{ before it and }} after it.'
    : null
}

function fill(text: Wording['subject'], values: Record<string, string | undefined>): string | null {
  if (!text?.trim() || referencesIn(text).some((name) => !values[name])) return null
  return text.replace(REFERENCE, (_, name: string) =>
    String(values[tidyName(name)]).replace(/\s+/g, ' '),
  )
}

export function reword(
  standard: Words,
  { mail, values, keepsSubject }: Rewordable,
  wording: Wording,
  brand: { name: string; supportEmail: string },
): Words {
  const all = { ...values, 'brand name': brand.name, 'support address': brand.supportEmail }
  const subject = keepsSubject ? null : fill(wording.subject, all)
  const opening = fill(wording.opening, all)
    ?.trim()
    .split(/\s*\n\s*/)
  const rest = standard.paragraphs.slice(opening && !rulesOf(mail).keepsFirst ? 1 : 0)
  return {
    subject: subject?.replace(/\s+/g, ' ').trim() ?? standard.subject,
    paragraphs: [...(opening ?? []), ...rest],
  }
}
