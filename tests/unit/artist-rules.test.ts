import { expect, test } from 'vitest'
import { bestMatches, type Candidate } from '../../cms/domain/artists/best-match.ts'
import { artistFee } from '../../cms/domain/making/earnings.ts'

function artist(id: string, facts: Partial<Candidate> = {}): Candidate {
  const free = { availability: true, queueLimit: null, openOrders: 0 }
  return { id, rating: 4, ...free, ...facts }
}

test('an order goes to the best rated artist who has room', () => {
  const artists = [
    artist('away', { rating: 5, availability: false }),
    artist('full', { rating: 5, queueLimit: 2, openOrders: 2 }),
    artist('busy', { rating: 4.5, openOrders: 3 }),
    artist('idle', { rating: 4.5 }),
    artist('new', { rating: null }),
  ]
  const ranked = (average: number) => bestMatches(artists, average).map(({ id }) => id)
  expect(ranked(4.2)).toEqual(['idle', 'busy', 'new'])
  expect(ranked(4.8)).toEqual(['new', 'idle', 'busy'])
})

test("the artist's fee is their share of what was kept, without the print", () => {
  const sale: Parameters<typeof artistFee>[0] = {
    status: 'completed',
    lines: [
      { kind: 'package', price: 5000 },
      { kind: 'rush', price: 2500 },
      { kind: 'print', price: 2500 },
    ],
    totalPrice: 10_000,
    amountPaid: 10_000,
    amountRefunded: 0,
    amountLost: 0,
    artistShare: 50,
  }
  expect(artistFee(sale)).toBe(3750)
  expect(artistFee({ ...sale, amountPaid: 8000 })).toBe(3000)
  expect(artistFee({ ...sale, amountRefunded: 2000 })).toBe(3000)
  expect(artistFee({ ...sale, amountRefunded: 2500 }, 2500)).toBe(3750)
  expect(artistFee({ ...sale, amountLost: 2000 })).toBe(3000)
  expect(artistFee({ ...sale, status: 'cancelled' })).toBe(0)
})
