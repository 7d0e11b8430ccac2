import type { TicketAction } from './order-ticket.ts'

/** What an entry of the journal can hold. `atStripe` is its sign in the balance there. */
export const FIGURES = {
  sales: { label: 'Sales', atStripe: 1 },
  discounts: { label: 'Discounts', atStripe: -1 },
  tax: { label: 'Tax collected', atStripe: 1 },
  tips: { label: 'Tips', atStripe: 1 },
  paidInError: { label: 'Paid in error', atStripe: 1 },
  refunds: { label: 'Refunds', atStripe: -1 },
  errorsReturned: { label: 'Payments in error returned', atStripe: -1 },
  disputes: { label: 'Disputes', atStripe: -1 },
  converted: { label: 'Converted by Stripe', atStripe: 1 },
  fees: { label: "Stripe's fees", atStripe: -1 },
  repaid: { label: 'Paid back another way', atStripe: 0 },
  taxReturned: { label: 'Tax returned', atStripe: 0 },
  earnings: { label: "Artists' earnings", atStripe: 0 },
  payouts: { label: 'Payouts', atStripe: 0 },
} as const

export type Figure = keyof typeof FIGURES
/** In cents. A refund or a fee is above zero, and one that comes back is below. */
export type Figures = Record<Figure, number>
export const FIGURE_NAMES = Object.keys(FIGURES) as Figure[]

export function mapFigures<Value>(valueOf: (figure: Figure) => Value): Record<Figure, Value> {
  const pairs = FIGURE_NAMES.map((figure) => [figure, valueOf(figure)])
  return Object.fromEntries(pairs) as Record<Figure, Value>
}

/** By how much these figures move the balance at Stripe. */
export function netAtStripe(figures: Partial<Figures>): number {
  return FIGURE_NAMES.reduce((sum, name) => sum + FIGURES[name].atStripe * (figures[name] ?? 0), 0)
}

export interface Totals extends Figures {
  currency: string
  /** The change of the balance at Stripe, before payouts to the shop's bank. */
  net: number
  taxDue: number
  /** What remains of `net` after tax, artists' earnings and what was paid back another way. */
  kept: number
}

export function totalsOf(currency: string, figures: Figures): Totals {
  const net = netAtStripe(figures)
  const taxDue = figures.tax - figures.taxReturned
  const kept = net - figures.repaid - taxDue - figures.earnings
  return { currency, ...figures, net, taxDue, kept }
}

export interface Statement extends Totals {
  /** Such as `2027-01`. */
  month: string
  timeZone: string
  startsAt: string
  endsAt: string
  closedAt: string | null
  /** To artists, as the month began and as it ended. */
  owedBefore: number
  owed: number
  /** Never added to the figures above. */
  otherCurrencies: Totals[]
  /** How many entries Stripe has yet to confirm, and how many transactions only Stripe has. */
  awaited: number
  unmatched: number
  /** How many entries happened in a month that was closed before the shop learnt of them. */
  late: number
}

/** `GET /api/statements/:month`. All that it adds to a closed month is fixed too. */
export interface StatementPage extends Statement {
  /** Why the figures may be incomplete. */
  notices: string[]
  /** Today's, so only while the month is open. */
  owedToCustomers: number | null
  close: TicketAction | null
}

/** The lists behind a statement, beside one for each figure. */
export const OTHER_LISTS = {
  all: 'Every entry',
  owed: 'Still owed to artists',
  awaited: 'Not yet confirmed by Stripe',
  unmatched: 'Only at Stripe',
  late: 'From closed months',
}
export type StatementList = Figure | keyof typeof OTHER_LISTS
export const LIST_LABELS: Record<StatementList, string> = {
  ...mapFigures((figure) => FIGURES[figure].label),
  ...OTHER_LISTS,
}

export interface StatementRow {
  id: string
  label: string
  amount: number
  currency: string
  happenedAt?: string
  orderId?: string | null
  orderNumber?: string | null
  artistName?: string | null
  reference?: string | null
  stripeId?: string | null
  transactionId?: string | null
}

export interface StatementRows {
  rows: StatementRow[]
  totalRows: number
  page: number
  totalPages: number
  timeZone: string
}
