const MINUTE_MS = 60_000

/** A buyer usually pays this soon after being sent to Stripe. */
export const PAYING_MS = 10 * MINUTE_MS

/**
 * Stripe allows a small shop 10,000 reads a month, and each reconciliation takes at least one. So the
 * job, which wakes every minute, does its work only every quarter of an hour unless someone is paying.
 */
export function isReconciliationDue(sinceLastMs: number, isAnyonePaying: boolean): boolean {
  // Half a minute short, or a job that wakes a moment early would wait one minute more.
  return isAnyonePaying || sinceLastMs >= 14.5 * MINUTE_MS
}
