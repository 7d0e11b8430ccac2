import { expect, test } from 'vitest'
import { artistFee } from '../../cms/domain/making/earnings.ts'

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
