import { expect, test } from 'vitest'
import { artistFee } from '../../cms/domain/payments/artist-fee.ts'
import { paidFigures, type PaymentLine } from '../../cms/domain/payments/payment.ts'

test("the artist's fee is their share of what was kept, without the print", () => {
  const lines: PaymentLine[] = [
    { key: 'package', name: 'Song', kind: 'package', price: 5000 },
    { key: 'rush', name: 'Rush', kind: 'rush', price: 2500 },
    { key: 'print', name: 'Print', kind: 'print', price: 2500 },
  ]
  const fee = ({ discount = 0, refunded = 0, lost = 0, excused = 0 }) => {
    const total = 10_000 - discount
    const figures = paidFigures(lines, { subtotal: 10_000, discount, tax: 0, total, lines: [] })
    const books = { refunded, lost, kept: total - refunded - lost }
    return artistFee({ ...books, payment: { kind: 'order', ...figures } }, { share: 50, excused })
  }
  expect(fee({})).toBe(3750)
  expect(fee({ discount: 2000 })).toBe(3000)
  expect(fee({ refunded: 2000 })).toBe(3000)
  expect(fee({ refunded: 2500, excused: 2500 })).toBe(3750)
  expect(fee({ lost: 2000 })).toBe(3000)
  expect(fee({ refunded: 10_000 })).toBe(0)
})
