/** An order with lyrics first has none of these until its first lyrics are sent. */
export const LYRICS_STATE_LABELS = {
  with_customer: 'With the customer',
  changes_asked: 'Changes asked for',
  approved: 'Approved',
  waived: 'Going ahead without approval',
}

/** `lapsed` lyrics count as approved, since the customer's hours ran out. */
export type RoundOutcome = 'approved' | 'lapsed' | 'changes' | 'replaced' | 'closed'
