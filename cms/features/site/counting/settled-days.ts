import { randomUUID } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { setKeyValue } from '../../../adapters/key-values.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { addDays } from '../../../domain/values/plain-days.ts'

const KEY = 'visit-counts-revision'

/** The days before this one get no more counts, as a rule, so a report may remember them. */
export function firstUnsettledDay(timeZone: string): string {
  return addDays(plainDay(new Date(), timeZone), -1)
}

/** For whatever changes a settled day after all. */
export function reviseSettledDays(req: PayloadRequest): Promise<void> {
  return setKeyValue(req, KEY, { id: randomUUID() })
}

export async function readRevision(req: PayloadRequest): Promise<string | undefined> {
  return (await req.payload.kv.get<{ id: string }>(KEY))?.id
}
