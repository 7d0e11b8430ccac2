export const ENTRY_LABELS = {
  share: 'Song delivered',
  adjustment: 'Refund adjustment',
  payout: 'Payout',
  void: 'Payout voided',
  withdrawal: 'Song withdrawn',
  addition: 'Addition delivered',
  tip: 'Tip',
}

/** The lines that move money to the artist, or undo that. All others are what they earned. */
export const PAYOUT_KINDS: (keyof typeof ENTRY_LABELS)[] = ['payout', 'void']

/** In cents. What is owed is below zero when a refund came after the payout. */
export interface Balance {
  earned: number
  paidOut: number
  owed: number
}

export interface ArtistBalance extends Balance {
  id: string
  name: string
}

export interface LedgerLine {
  id: string
  kind: keyof typeof ENTRY_LABELS
  amount: number
  artistName: string
  orderNumber: string | null
  reference: string | null
  createdAt: string
}
