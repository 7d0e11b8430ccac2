import { readStored, writeStored } from './storage.ts'

const KEY = 'straightOn'
/** Long enough for a slow phone to load the builder, and too short to surprise a later visit. */
const GOOD_FOR_MS = 60_000

/** After a login by code: lets the review step go on to payment, if that is where `next` leads. */
export function goStraightOn(next: string | null): void {
  if (next?.endsWith('#review')) writeStored(KEY, String(Date.now()), 'sessionStorage')
}

export function mayGoStraightOn(): boolean {
  return Date.now() - Number(readStored(KEY, 'sessionStorage')) < GOOD_FOR_MS
}

/** It holds once, or Back from the payment page would bounce. */
export function spendStraightOn(): void {
  writeStored(KEY, null, 'sessionStorage')
}
