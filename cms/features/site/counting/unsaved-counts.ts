import { createLocalReq, type Payload } from 'payload'
import { plainDay } from '../../../domain/values/moment.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { type CountRow, CountRows } from './count-rows.ts'
import { saveCounts } from './save-counts.ts'

const SAVE_EVERY_MS = 10_000

/** Every time zone's day begins on a quarter hour, so a count can wait to be told its day. */
const QUARTER_MS = 15 * 60_000

/** A day's worth. While the database is away for longer, the oldest go. */
const MOST_QUARTERS = 96

const unsaved = new Map<number, CountRows>()
let lastSave = Promise.resolve()

export function addCount(row: CountRow, quarter = Math.floor(Date.now() / QUARTER_MS)): void {
  const rows = unsaved.get(quarter) ?? new CountRows()
  rows.add(row)
  unsaved.set(quarter, rows)
  if (unsaved.size > MOST_QUARTERS) unsaved.delete(Math.min(...unsaved.keys()))
}

async function saveAll(payload: Payload): Promise<void> {
  if (unsaved.size === 0) return
  const req = await createLocalReq({}, payload)
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  for (const quarter of [...unsaved.keys()]) {
    const rows = unsaved.get(quarter)?.rows()
    if (!rows) continue
    unsaved.delete(quarter)
    try {
      await saveCounts(req, plainDay(new Date(quarter * QUARTER_MS), timeZone), timeZone, rows)
    } catch (error) {
      for (const row of rows) addCount(row, quarter)
      throw error
    }
  }
}

/** Saves what this process has counted. It never fails: what cannot be saved waits for the next time. */
export function flushCounts(payload: Payload): Promise<void> {
  return (lastSave = lastSave
    .then(() => saveAll(payload))
    .catch((err: unknown) => payload.logger.warn({ err }, 'Visit counts are not saved yet')))
}

export function keepSavingCounts(payload: Payload): { stop(): Promise<void> } {
  let saving: Promise<unknown> | undefined
  const timer = setInterval(() => {
    saving ??= flushCounts(payload).finally(() => (saving = undefined))
  }, SAVE_EVERY_MS)
  return {
    stop() {
      clearInterval(timer)
      return flushCounts(payload)
    },
  }
}
