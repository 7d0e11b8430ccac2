import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dueDate, quoteOrder } from '../../cms/domain/catalogue/quote.ts'
import { canMove, ORDER_MOVES, ORDER_STATUSES } from '../../cms/domain/orders/order-moves.ts'
import { orderRequestSchema } from '../../cms/domain/orders/order-request.ts'
import { formatMoney } from '../../cms/domain/values/money.ts'

const ACTORS = ['customer', 'artist', 'admin', 'shop']
const MOVES = Object.keys(ORDER_MOVES)

describe('moves', () => {
  test('only the shop itself can mark an order paid, and only a pending one', () => {
    const allowed = ORDER_STATUSES.flatMap((status) =>
      ACTORS.filter((actor) => canMove(status, 'pay', actor)).map((actor) => `${actor} ${status}`),
    )
    expect(allowed).toEqual(['shop pending'])
  })

  test('nothing leads out of cancelled, or back to pending', () => {
    expect(
      MOVES.filter((move) => ACTORS.some((actor) => canMove('cancelled', move, actor))),
    ).toEqual([])
    expect(Object.values(ORDER_MOVES).map(({ to }) => to)).not.toContain('pending')
  })

  test('an unpaid order cannot be started or delivered, and a customer can do neither', () => {
    for (const move of ['start', 'deliver']) {
      expect(ACTORS.filter((actor) => canMove('pending', move, actor))).toEqual([])
      expect(ORDER_STATUSES.filter((status) => canMove(status, move, 'customer'))).toEqual([])
    }
  })

  test('a delivered order is cancelled by no person, only by a refund or a dispute', () => {
    expect(ACTORS.filter((actor) => canMove('completed', 'cancel', actor))).toEqual(['shop'])
  })
})

describe('quotes', () => {
  const catalogue = {
    packages: [
      {
        key: 'basic',
        name: 'Basic Song',
        price: 2499,
        deliveryDays: { min: 5, max: 7 },
        includesCd: false,
      },
    ],
    addOns: [
      {
        key: 'rush',
        kind: 'rush',
        name: 'Rush Delivery',
        price: 2500,
        deliveryHours: { min: 24, max: 48 },
      },
      {
        key: 'lyrics-print',
        kind: 'print',
        name: 'Framed Lyrics Print',
        price: 2500,
        deliveryHours: null,
      },
    ],
    terms: {},
  }
  const quote = (addOns, key = 'basic') => quoteOrder(catalogue, { package: key, addOns })
  const paidAt = new Date('2027-03-10T12:00:00Z')

  test('an order is due at the upper end of its range, or of rush', () => {
    expect(dueDate(quote([]).terms, paidAt)).toEqual(new Date('2027-03-17T12:00:00Z'))
    expect(dueDate(quote(['rush']).terms, paidAt)).toEqual(new Date('2027-03-12T12:00:00Z'))
  })

  test('the total is the package plus its add-ons, and a print needs an address', () => {
    expect(quote(['rush'])).toMatchObject({ total: 4999, terms: { needsShipping: false } })
    expect(quote(['lyrics-print', 'rush'])).toMatchObject({
      total: 7499,
      terms: { needsShipping: true },
    })
  })

  test('what is unknown or repeated is refused by name', () => {
    expect(quote(['rush', 'rush']).refusal).toContain('"rush" can be chosen only once')
    expect(quote(['confetti']).refusal).toContain('"confetti" is not available')
    expect(quote([], 'deluxe').refusal).toContain('no longer available')
  })
})

test('a story may have 1000 characters, where an emoji counts as one', () => {
  const parse = (story) =>
    orderRequestSchema.safeParse({
      package: 'basic',
      orderDetails: { occasion: 'other', genre: 'pop', recipientName: 'Al', story },
    })
  expect(parse(` ${'🎂'.repeat(1000)} `).success).toBe(true)
  expect(parse('a'.repeat(1001)).error.issues[0].message).toBe(
    'Story must be less than 1000 characters',
  )
  expect(parse(' \n ').error.issues[0].message).toBe('Story is required')
})

test('amounts are printed as people expect', () => {
  const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'usd' })
  const readsAsUsual = (cents) => formatMoney(cents) === dollars.format(cents / 100)
  fc.assert(fc.property(fc.integer(), readsAsUsual), { seed: 1 })
})
