/** The mails that follow an order up, by their kind in the mail log. */
export const FOLLOW_UP_LABELS = {
  'unfinished-order': 'Reminder of an unfinished order',
  'review-request': 'Request for a review',
  'next-year': 'Reminder of next year’s date',
}
export type FollowUpKind = keyof typeof FOLLOW_UP_LABELS

/** The two that are sent only on request, each with its field in a draft and in a checkout. */
export const REMINDER_FIELDS = {
  'unfinished-order': 'remindUnfinished',
  'next-year': 'remindNextYear',
} as const
export type ReminderKind = keyof typeof REMINDER_FIELDS
export const REMINDER_KINDS = Object.keys(REMINDER_FIELDS) as ReminderKind[]

export type ConsentChange = 'given' | 'withdrawn' | 'unsubscribed' | 'resubscribed'

export const CONSENT_PLACES = {
  builder: 'The order form',
  checkout: 'Checkout',
  account: 'The account page',
  page: 'The unsubscribe page',
  'mail-app': 'The mail app’s unsubscribe button',
}
export type ConsentPlace = keyof typeof CONSENT_PLACES

/** The words beside a box, which are also what is recorded when it is ticked. */
export interface ReminderWording {
  label: string
  promise: string
}

/** The response of `GET /api/reminders`: the boxes that the builder shows. */
export type ReminderOffer = Partial<Record<ReminderKind, ReminderWording>>

/** A reminder that a customer has asked for, or may. */
export interface ReminderChoice extends ReminderWording {
  kind: ReminderKind
  songId: string
  title: string
  wanted: boolean
}

export interface ConsentRecord {
  at: string
  change: ConsentChange
  kind: ReminderKind | null
  wording: string
  place: ConsentPlace
}

/** The response of `GET /api/follow-ups`. */
export interface MailChoices {
  subscribed: boolean
  reminders: ReminderChoice[]
  /** The newest first. */
  records: ConsentRecord[]
}

/** What support sees on a customer's page. */
export interface FollowUpSheet {
  unsubscribedAt: string | null
  mails: { id: string; kind: FollowUpKind; about: string; state: string }[]
  records: ConsentRecord[]
}

export const SUBSCRIPTION_WORDING: ReminderWording = {
  label: 'Send me follow-up emails',
  promise: 'One request for a review after a gift is played, and the reminders that you ask for.',
}

const MOURNING = /\b(memorial|memoriam|in (loving )?memory|funeral|remembrance|of life)\b/i

/** Someone may choose "Other" for a memorial, and say so in its name. */
export function soundsLikeMemorial(occasionName?: string | null): boolean {
  return MOURNING.test(occasionName ?? '')
}

export function describeRecord({ change, kind }: ConsentRecord): string {
  if (!kind) return change === 'unsubscribed' ? 'Unsubscribed' : 'Subscribed again'
  return `${FOLLOW_UP_LABELS[kind]}: ${change === 'given' ? 'asked for' : 'withdrawn'}`
}
