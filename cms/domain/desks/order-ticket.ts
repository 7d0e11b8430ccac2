import type { KeptDetails } from '../making/kept-details.ts'
import type { DetailsResponse } from '../orders/order-details.ts'
import type { OrderStatus } from '../orders/order-moves.ts'
import { describeRefund } from '../payments/describe-refund.ts'
import type { MoneyResponse } from '../payments/payment-responses.ts'
import type { Track } from '../site/snapshot.ts'
import { formatMoment } from '../values/moment.ts'
import { readAmount } from '../values/typed-amount.ts'
import type { Seen } from '../values/seen.ts'

/**
 * An order as admins and support work on it. The server formats it and lists what can be done, and both the CMS
 * and `/admin/orders` draw it, so the two cannot disagree.
 */
export interface OrderTicket {
  id: string
  number: string
  status: OrderStatus
  title: string
  /** What needs an admin's attention. */
  warnings: string[]
  sections: TicketSection[]
  history: TicketSection
  actions: TicketAction[]
  /** Null while no song can be delivered. */
  upload: {
    replaces: boolean
    maxMegabytes: number
    /** The customer asked to approve the lyrics, and has not. */
    skipsApproval: boolean
    /** What stays of the present song where a field is left empty. */
    keeps: KeptDetails | null
    /** To send with the upload. */
    seen: Seen
  } | null
  hasSong: boolean
  /** Something is under way, such as a mail, so the ticket is worth reading again shortly. */
  settling: boolean
  /** The internal notes, and when anything about the order last changed. */
  saved: { notes: string; updatedAt: string }
}

export interface TicketSection {
  title: string
  rows: TicketRow[]
  /** Takes the full width. */
  wide?: boolean
  /** A song to listen to here. */
  track?: Track
  /** What the track is, where the title does not say. */
  trackName?: string
  /** How many messages come before these rows. */
  earlierMessages?: number
}

export interface TicketRow {
  label: string
  text?: string | null
  time?: string | null
  /** The shop's. Without one, `time` is shown in the reader's. */
  timeZone?: string | null
  link?: string
  strong?: boolean
  /** What the shop or an artist earns, which support does not see. */
  adminsOnly?: boolean
}

/** A button. It posts `body`, together with what was typed into `fields`, to `path`. */
export interface TicketAction {
  label: string
  path: string
  body?: Record<string, unknown>
  /** What will happen. An action that has one is confirmed first. */
  warning?: string
  fields?: TicketField[]
  /** What the order is waiting for. */
  primary?: boolean
  danger?: boolean
  /** Support gets this button too, so its route must admit them. The others are for admins. */
  forSupport?: boolean
  /** What is said once it has worked. See `outcomeOf`. */
  done: string
}

export interface TicketField {
  /** `shippingAddress.city` is sent as a part of `shippingAddress`. */
  name: string
  label: string
  /** Money is typed as people write it, and sent in cents. */
  kind: 'text' | 'paragraph' | 'money' | 'choice' | 'date'
  /** What the field holds when its form opens. */
  value?: string
  options?: Record<string, string>
  hint?: string
  optional?: boolean
  /** Of money, if it may not be the shop's. */
  currency?: string
}

/** The body to post for an action, or what is wrong with one of its fields. */
export function actionBody(
  action: TicketAction,
  form: FormData,
): { body: Record<string, unknown> } | { field: string; problem: string } {
  const body = { ...action.body }
  for (const { name, label, kind, optional, currency } of action.fields ?? []) {
    const typed = String(form.get(name) ?? '').trim()
    if (!typed && optional) continue
    if (!typed) return { field: name, problem: `${label} is required` }
    body[name] = typed
    if (kind !== 'money') continue
    const amount = readAmount(typed, currency)
    if ('problem' in amount) return { field: name, ...amount }
    if (amount.cents === 0) return { field: name, problem: 'Enter an amount above zero' }
    body[name] = amount.cents
  }
  return { body: nested(body) }
}

function nested(flat: Record<string, unknown>): Record<string, unknown> {
  const body: Record<string, unknown> = {}
  for (const [path, value] of Object.entries(flat)) {
    const [name = path, part] = path.split('.')
    body[name] = part ? { ...(body[name] as object | undefined), [part]: value } : value
  }
  return body
}

export function rowText({ text, time, timeZone }: TicketRow): string {
  return [time && formatMoment(time, timeZone), text].filter(Boolean).join(' · ')
}

/** What to say after an action. A refund that it started may be far from complete. */
export function outcomeOf(
  { done }: TicketAction,
  { refund, warning, notes = [] }: Partial<MoneyResponse & DetailsResponse>,
): { text: string; tone: 'success' | 'warning' } {
  if (warning || notes.length > 0) {
    const text = [`${done}.`, warning, ...notes].filter(Boolean).join(' ')
    return { text, tone: warning ? 'warning' : 'success' }
  }
  if (!refund || refund.status === 'succeeded') return { text: done, tone: 'success' }
  return { text: describeRefund(refund), tone: 'warning' }
}
