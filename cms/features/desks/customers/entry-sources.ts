import {
  and,
  desc,
  eq,
  inArray,
  isNull,
  notLike,
  or,
  type SQL,
} from '@payloadcms/db-postgres/drizzle'
import type { PgColumn, PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { database, subquery } from '../../../adapters/database.ts'
import { contact_messages, mails, orders } from '../../../db-schema.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import {
  type Customer,
  type Entry,
  type EntryKind,
  type Proof,
  proofOf,
} from '../../../domain/desks/customer-page.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { CONTACT_SUBJECT_LABELS } from '../../../domain/site/contact-message.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Order } from '../../../payload-types.ts'
import { messages } from '../../making/conversation/messages-table.ts'
import { contactAnswers } from '../../site/contact/answers-table.ts'
import { isFrom } from '../../site/contact/personal-data.ts'
import { findAnswers } from '../../site/contact/read-answers.ts'

/** Where one kind of a customer's entries comes from. */
export interface Source {
  table: PgTable
  where: SQL | undefined
  /** By time and then by id, both descending. */
  newest: (limit: number) => Promise<Entry[]>
}

const PROOFS: Record<Proof, string> = {
  own: 'Sent while logged in',
  other: 'Sent while logged in, with another address',
  typed: 'The address was only typed, so it may be from someone else',
}

const orderPath = (id: string): string => `/cms/collections/orders/${id}`

function isAboutOrderOf({ id }: Customer, orderId: PgColumn): SQL {
  return inArray(
    orderId,
    subquery.select({ id: orders.id }).from(orders).where(eq(orders.user, id)),
  )
}

function describeOrder(order: Order): Entry {
  const { id, number, status, createdAt, lines, paidAt, amountPaid, amountRefunded } = order
  return {
    id,
    kind: 'orders',
    createdAt,
    title: `Order ${number}: ${occasionLabel(order)} song ${songFor(order)}`,
    details: [
      lines[0]?.name ?? order.package,
      paidAt ? `${formatMoney(amountPaid, order.currency)} paid` : 'Not paid',
      ...(amountRefunded > 0 ? [`${formatMoney(amountRefunded, order.currency)} refunded`] : []),
    ],
    href: orderPath(id),
    status,
  }
}

function ordersOf(req: PayloadRequest, customer: Customer): Source {
  const where = eq(orders.user, customer.id)
  async function newest(limit: number): Promise<Entry[]> {
    const rows = await database(req)
      .select()
      .from(orders)
      .where(where)
      .orderBy(desc(orders.createdAt), desc(orders.id))
      .limit(limit)
    return (rows as Order[]).map(describeOrder)
  }
  return { table: orders, where, newest }
}

function messagesOf(req: PayloadRequest, customer: Customer): Source {
  const where = isAboutOrderOf(customer, messages.orderId)
  async function newest(limit: number): Promise<Entry[]> {
    const rows = await database(req)
      .select({ message: messages, number: orders.number })
      .from(messages)
      .innerJoin(orders, eq(orders.id, messages.orderId))
      .where(where)
      .orderBy(desc(messages.createdAt), desc(messages.id))
      .limit(limit)
    return rows.map(
      ({ message: { id, orderId, author, authorName, staffName, text, createdAt }, number }) => ({
        id,
        kind: 'messages',
        createdAt: createdAt.toISOString(),
        title: `Message from ${staffName ?? `${authorName} (${author})`}`,
        details: [`Order ${number}`],
        href: orderPath(orderId),
        text,
      }),
    )
  }
  return { table: messages, where, newest }
}

function contactOf(req: PayloadRequest, customer: Customer): Source {
  const where = isFrom(customer)
  async function newest(limit: number): Promise<Entry[]> {
    const rows = await database(req)
      .select()
      .from(contact_messages)
      .where(where)
      .orderBy(desc(contact_messages.createdAt), desc(contact_messages.id))
      .limit(limit)
    const answers = await findAnswers(
      req,
      inArray(
        contactAnswers.messageId,
        rows.map(({ id }) => id),
      ),
    )
    return rows.map((row) => ({
      id: row.id,
      kind: 'contact',
      createdAt: row.createdAt,
      title: `Contact message: ${CONTACT_SUBJECT_LABELS[row.subject]}`,
      details: [PROOFS[proofOf(row, customer)]],
      href: `/cms/collections/contact-messages/${row.id}`,
      text: row.message,
      answered: Boolean(row.answered),
      answers: answers.filter(({ messageId }) => messageId === row.id),
    }))
  }
  return { table: contact_messages, where, newest }
}

/** What an artist or a colleague is mailed about their work can name fees and revenue. */
export function hidesMails(req: PayloadRequest, { account }: Customer): boolean {
  return !admins({ req }) && account !== null && account.role !== 'customer'
}

function mailsToShow(req: PayloadRequest, customer: Customer): SQL | undefined {
  if (admins({ req })) return undefined
  if (hidesMails(req, customer)) return inArray(mails.kind, ['contact-received', 'contact-answer'])
  // A customer may once have been an artist.
  const isOwn = or(isNull(mails.order), isAboutOrderOf(customer, mails.order))
  return and(isOwn, notLike(mails.kind, '%payout%'))
}

/** A mail's text is never read here: it may hold a link that logs someone in. */
function mailsOf(req: PayloadRequest, customer: Customer): Source {
  const where = and(eq(mails.to, customer.email), mailsToShow(req, customer))
  async function newest(limit: number): Promise<Entry[]> {
    const { id, subject, status, problem, createdAt } = mails
    const rows = await database(req)
      .select({ id, subject, status, problem, createdAt, number: orders.number })
      .from(mails)
      .leftJoin(orders, eq(orders.id, mails.order))
      .where(where)
      .orderBy(desc(createdAt), desc(id))
      .limit(limit)
    return rows.map((row) => ({
      id: row.id,
      kind: 'mails',
      createdAt: row.createdAt,
      title: `Mail: ${row.subject}`,
      details: row.number ? [`Order ${row.number}`] : [],
      href: admins({ req }) ? `/cms/collections/mails/${row.id}` : undefined,
      mail: { status: row.status, problem: row.problem },
    }))
  }
  return { table: mails, where, newest }
}

export function sourcesOf(req: PayloadRequest, customer: Customer): Record<EntryKind, Source> {
  return {
    orders: ordersOf(req, customer),
    messages: messagesOf(req, customer),
    contact: contactOf(req, customer),
    mails: mailsOf(req, customer),
  }
}
