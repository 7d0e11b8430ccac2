import { setImmediate } from 'node:timers/promises'
import type { PayloadRequest } from 'payload'
import { lastOrderDay } from '../../../domain/artists/last-order-day.ts'
import { outlookOf } from '../../../domain/artists/outlook.ts'
import type { LastOrderDay, OrderBy } from '../../../domain/site/order-by.ts'
import type { Outlook } from '../../../domain/site/outlook.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { readSchedules } from '../artists/read-schedules.ts'
import { readCatalogue } from '../catalogue/read-catalogue.ts'

/** What pages may promise at one moment. */
export interface Promises {
  outlook: Outlook
  orderBy: OrderBy
  /** What `orderBy` has answered so far. */
  answers: Map<string, LastOrderDay | null>
}

const perRequest = new WeakMap<PayloadRequest, Promise<Promises>>()

async function load(req: PayloadRequest): Promise<Promises> {
  const { timeZone, ordersPaused } = await readShopSettings(req)
  const bookings = {
    schedules: await readSchedules(req),
    catalogue: await readCatalogue(req),
    timeZone: timeZone || 'UTC',
    now: Date.now(),
  }
  const answers: Promises['answers'] = new Map()
  function orderBy(wanted: string): LastOrderDay | null {
    if (!answers.has(wanted))
      answers.set(wanted, ordersPaused ? null : lastOrderDay(bookings, wanted))
    return answers.get(wanted) ?? null
  }
  return { outlook: await outlookOf(bookings, () => setImmediate()), orderBy, answers }
}

/** Read once per request, so that all the pages of a snapshot agree. */
export function readPromises(req: PayloadRequest): Promise<Promises> {
  const promises = perRequest.get(req) ?? load(req)
  perRequest.set(req, promises)
  return promises
}
