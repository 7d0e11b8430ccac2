import { lt } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { fraudChecks, fraudSignals } from './fraud-tables.ts'

export async function pruneFraudChecks(req: PayloadRequest, before: Date): Promise<void> {
  await database(req).delete(fraudChecks).where(lt(fraudChecks.checkedAt, before))
}

export async function pruneFraudSignals(req: PayloadRequest, before: Date): Promise<void> {
  await database(req).delete(fraudSignals).where(lt(fraudSignals.createdAt, before))
}
