import { SUPPORT_COLLECTIONS } from '../../../domain/accounts/roles.ts'
import type { TicketRow } from '../../../domain/desks/order-ticket.ts'
import type { TicketPart } from './ticket-part.ts'

function leadsToAdminsPage(link: string): boolean {
  const slug = /^\/cms\/(?:collections|globals)\/([\w-]+)/.exec(link)?.[1]
  return slug
    ? !SUPPORT_COLLECTIONS.includes(slug)
    : link.startsWith('https://dashboard.stripe.com')
}

function withoutDeadLink(row: TicketRow): TicketRow {
  return row.link && leadsToAdminsPage(row.link) ? { ...row, link: undefined } : row
}

/** Support reads what needs an admin, since the customer may ask, but gets no button for it. */
export function partForSupport(part: TicketPart): TicketPart {
  return {
    ...part,
    warnings: part.warnings?.map((text) => (part.warnsSupport ? text : `For an admin: ${text}`)),
    sections: part.sections?.map((section) => ({
      ...section,
      rows: section.rows.filter(({ adminsOnly }) => !adminsOnly).map(withoutDeadLink),
    })),
    actions: part.actions?.filter(({ forSupport }) => forSupport),
  }
}
