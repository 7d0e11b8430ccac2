import type { FileTrouble } from '../files/file-trouble.ts'

export const REVENUE_DAYS = 30
export const WORK_PER_PAGE = 50

/** One number of the morning page, and the list that it leads to. */
export interface Tally {
  key: string
  label: string
  count: number
  href: string
  /** A promise is already broken, or money is at stake. */
  urgent: boolean
}

export interface RevenueDay {
  /** A plain date, in the morning's time zone. */
  day: string
  cents: number
  orders: number
}

export interface ExampleOrder {
  id: string
  number: string
  isShown: boolean
}

/** The response of `GET /api/morning`. Only an admin gets the revenue. */
export interface Morning {
  tallies: Tally[]
  revenue: RevenueDay[] | null
  /** Of the revenue's days. */
  timeZone: string
  ordersPaused: boolean
  /** False until an admin has opened a new live shop. */
  open: boolean
  /** A live shop has a test key. */
  testPayments: boolean
  /** For admins, when something is wrong with the stored files. */
  files?: FileTrouble
  /** For admins: the order whose gift is the home page's example, and those that were asked. */
  examples?: ExampleOrder[]
}

export interface WorkItem {
  id: string
  number: string
  recipientName: string
  artistName: string | null
  madeByShop: boolean
  /** To the customer, in cents. */
  amountOwed: number
  currency: string
  dueAt: string | null
  neededBy: string | null
  rush: boolean
  priority: boolean
  parcel: { contents: string[]; address: string[] } | null
}

/** The response of `GET /api/morning/:list`. */
export interface WorkList {
  label: string
  advice: string
  items: WorkItem[]
  total: number
  page: number
  totalPages: number
  /** The shop's, if it has one. */
  timeZone: string | null
}
