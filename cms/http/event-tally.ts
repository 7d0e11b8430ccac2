import { randomUUID } from 'node:crypto'
import type { SecurityEventType } from '../domain/accounts/security-events.ts'
import { networkOf } from './client-address.ts'

export interface EventRow {
  id: string
  eventType: SecurityEventType
  ipAddress: string
  userId?: string
  times: number
}

const ROWS_PER_SOURCE = 20
const ROWS_PER_TYPE = 500
const WINDOW_MS = 60_000

/**
 * Keeps a flood from filling the table. Within a minute, what comes after an address's first rows
 * of one type, or after everyone's, raises the count of one further row. No event goes uncounted.
 */
export class EventTally {
  #unsaved = new Map<string, EventRow>()
  #windowEnd = 0
  #rowsByType = new Map<SecurityEventType, number>()
  #sources = new Map<string, { rows: number; overflowId: string }>()

  add(event: Omit<EventRow, 'id' | 'times'>, now: number): void {
    if (now >= this.#windowEnd) {
      this.#windowEnd = now + WINDOW_MS
      this.#rowsByType.clear()
      this.#sources.clear()
    }
    const { eventType } = event
    const rowsOfType = this.#rowsByType.get(eventType) ?? 0
    const isFull = rowsOfType >= ROWS_PER_TYPE
    const own = `${eventType} ${networkOf(event.ipAddress)}`
    const isFolded = isFull && !this.#sources.has(own)
    const key = isFolded ? eventType : own
    const source = this.#sources.get(key) ?? { rows: 0, overflowId: randomUUID() }
    this.#sources.set(key, source)

    if (!isFull && source.rows < ROWS_PER_SOURCE) {
      source.rows += 1
      this.#rowsByType.set(eventType, rowsOfType + 1)
      this.#count({ ...event, id: randomUUID(), times: 1 })
    } else {
      const ipAddress = isFolded ? 'Many addresses' : event.ipAddress
      this.#count({ id: source.overflowId, eventType, ipAddress, times: 1 })
    }
  }

  /** What has come since the last call. `times` adds to that of a saved row with the same id. */
  take(): EventRow[] {
    const rows = [...this.#unsaved.values()]
    this.#unsaved.clear()
    return rows
  }

  #count(row: EventRow): void {
    const times = row.times + (this.#unsaved.get(row.id)?.times ?? 0)
    this.#unsaved.set(row.id, { ...row, times })
  }
}
