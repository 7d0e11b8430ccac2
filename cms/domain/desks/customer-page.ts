import type { Role } from '../accounts/roles.ts'
import type { FollowUpSheet } from '../giving/follow-ups.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import type { ContactAnswer } from '../site/contact-message.ts'
import type { MailFate } from '../values/mail-status.ts'

export const CUSTOMERS_PATH = '/cms/customers'
export const ENTRIES_PER_PAGE = 25
export const MOST_FOUND = 25

/** `id` is that of an account, or of a contact message, whose sender may have none. */
export function customerPath(id: string): string {
  return `${CUSTOMERS_PATH}?id=${id}`
}

export const ENTRY_KINDS = ['orders', 'messages', 'contact', 'mails'] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

export const ENTRY_LABELS: Record<EntryKind, string> = {
  orders: 'Orders',
  messages: 'Messages',
  contact: 'Contact messages',
  mails: 'Mails',
}

export interface Customer {
  /** For `customerPath`. */
  id: string
  fullName: string
  email: string
  /** Null for someone who has only written. */
  account: { role: Role; confirmed: boolean; createdAt: string } | null
}

/** The response of `GET /api/customers`. */
export interface FoundCustomers {
  docs: (Customer & { orders: number })[]
  /** More match than are listed. */
  hasMore: boolean
}

/** One thing that a customer did or was sent. */
export interface Entry {
  id: string
  kind: EntryKind
  createdAt: string
  title: string
  /** A few facts, to follow the time. */
  details: string[]
  href?: string
  /** Someone's own words. */
  text?: string
  status?: OrderStatus
  mail?: MailFate
  answered?: boolean
  answers?: ContactAnswer[]
}

/** The response of `GET /api/customers/:id`. */
export interface CustomerPage {
  customer: Customer
  counts: Record<EntryKind, number>
  entries: Entry[]
  page: number
  totalPages: number
  /** Support does not read what an artist or a colleague is mailed about their work. */
  hidesMails: boolean
  /** Null for someone without an account. */
  followUps: FollowUpSheet | null
  timeZone: string | null
}

/**
 * How much is known of who sent a contact message. `own`: they were logged in, and typed that
 * account's address. `other`: they were logged in, and typed another. `typed`: only what they typed.
 */
export type Proof = 'own' | 'other' | 'typed'

export function proofOf(
  message: { email: string; sender: string | null },
  { id, email }: Pick<Customer, 'id' | 'email'>,
): Proof {
  if (message.sender !== id) return 'typed'
  return message.email === email ? 'own' : 'other'
}

/** The response of `GET /api/contact-messages/:id/sheet`. */
export interface ContactSheet {
  id: string
  fullName: string
  email: string
  phone: string
  subject: string
  message: string
  createdAt: string
  answered: boolean
  answers: ContactAnswer[]
  proof: Proof
  customer: Customer
  /** The newest few. */
  orders: Entry[]
  totalOrders: number
  timeZone: string | null
}
