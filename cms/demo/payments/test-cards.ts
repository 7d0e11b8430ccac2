export interface TestCard {
  number: string
  label: string
  brand?: 'mastercard'
  failure?: 'declined' | 'blocked'
  needsChallenge?: true
  elevatedRisk?: true
  refunds?: 'pending' | 'fail-later'
  disputed?: true
}

/** Stripe's own test numbers. No other card is accepted. */
export const TEST_CARDS: TestCard[] = [
  { number: '4242424242424242', label: 'Pays' },
  { number: '5555555555554444', label: 'Pays (Mastercard)', brand: 'mastercard' },
  { number: '4000000000000002', label: 'Is declined', failure: 'declined' },
  { number: '4000002760003184', label: 'Asks for 3D Secure', needsChallenge: true },
  { number: '4100000000000019', label: 'Is blocked as fraud', failure: 'blocked' },
  { number: '4000000000009235', label: 'Pays, with elevated risk', elevatedRisk: true },
  { number: '4000000000007726', label: 'Pays; a refund is pending at first', refunds: 'pending' },
  { number: '4000000000005126', label: 'Pays; a refund fails later', refunds: 'fail-later' },
  { number: '4000000000000259', label: 'Pays, then is disputed', disputed: true },
]

export function findTestCard(typed: string): TestCard | undefined {
  const digits = typed.replace(/[\s-]/g, '')
  return TEST_CARDS.find(({ number }) => number === digits)
}
