import { desc, eq, gt, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails } from '../../../db-schema.ts'
import type { ContactAnswer } from '../../../domain/site/contact-message.ts'
import { contactAnswers } from './answers-table.ts'

const WEEK_MS = 7 * 24 * 3_600_000

export interface StoredAnswer extends ContactAnswer {
  messageId: string
  mailId: string | null
}

/** Oldest first, each with what became of its mail. */
export async function findAnswers(req: PayloadRequest, where: SQL): Promise<StoredAnswer[]> {
  const rows = await database(req)
    .select({ answer: contactAnswers, status: mails.status, problem: mails.problem })
    .from(contactAnswers)
    .leftJoin(mails, eq(mails.id, contactAnswers.mailId))
    .where(where)
    .orderBy(contactAnswers.createdAt)
  return rows.map(({ answer, status, problem }) => ({
    ...answer,
    createdAt: answer.createdAt.toISOString(),
    mail: status && { status, problem },
  }))
}

export function answersTo(req: PayloadRequest, messageId: string): Promise<StoredAnswer[]> {
  return findAnswers(req, eq(contactAnswers.messageId, messageId))
}

/** Those that count as answered, though their newest answer of the last 7 days has not gone out. */
export async function messagesWithUnsentAnswer(req: PayloadRequest): Promise<string[]> {
  const newest = await database(req)
    .selectDistinctOn([contactAnswers.messageId], {
      id: contactAnswers.messageId,
      status: mails.status,
    })
    .from(contactAnswers)
    .leftJoin(mails, eq(mails.id, contactAnswers.mailId))
    .where(gt(contactAnswers.createdAt, new Date(Date.now() - WEEK_MS)))
    .orderBy(contactAnswers.messageId, desc(contactAnswers.createdAt))
  return newest
    .filter(({ status }) => status === 'failed' || status === 'retrying')
    .map(({ id }) => id)
}
