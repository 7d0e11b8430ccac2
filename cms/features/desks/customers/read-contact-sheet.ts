import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { type ContactSheet, proofOf } from '../../../domain/desks/customer-page.ts'
import { CONTACT_SUBJECT_LABELS } from '../../../domain/site/contact-message.ts'
import { Refusal } from '../../../http/refusal.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { MESSAGE_GONE } from '../../site/contact/answer-message.ts'
import { answersTo } from '../../site/contact/read-answers.ts'
import { sourcesOf } from './entry-sources.ts'
import { findMessage, senderOf } from './find-customers.ts'

const ORDERS_SHOWN = 5

export async function readContactSheet(req: PayloadRequest, id: string): Promise<ContactSheet> {
  const found = await findMessage(req, id)
  if (!found) throw new Refusal(404, MESSAGE_GONE)
  const { fullName, email, phone, message, createdAt } = found
  const customer = await senderOf(req, found)
  const { orders } = sourcesOf(req, customer)
  return {
    ...{ id, fullName, email, phone, message, createdAt, customer },
    subject: CONTACT_SUBJECT_LABELS[found.subject],
    answered: Boolean(found.answered),
    answers: await answersTo(req, id),
    proof: proofOf(found, customer),
    orders: await orders.newest(ORDERS_SHOWN),
    totalOrders: await database(req).$count(orders.table, orders.where),
    timeZone: await shopTimeZone(req),
  }
}
