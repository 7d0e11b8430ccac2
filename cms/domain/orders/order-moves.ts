export const ORDER_STATUSES = ['pending', 'paid', 'in_progress', 'completed', 'cancelled'] as const
export type OrderStatus = (typeof ORDER_STATUSES)[number]

export const STATUS_LABELS: Record<OrderStatus, string> = {
  pending: 'Pending',
  paid: 'Paid',
  in_progress: 'In Progress',
  completed: 'Completed',
  cancelled: 'Cancelled',
}

/** `shop` is the server acting by itself, on word from Stripe or the clock. */
export type Actor = 'customer' | 'artist' | 'admin' | 'shop'

interface Move {
  to: OrderStatus
  /** For each status that the move may start from, who may make it. */
  from: Partial<Record<OrderStatus, Actor[]>>
  /** Its line in the order's history. */
  summary: string
}

/** Every way in which an order's status can change. */
export const ORDER_MOVES = {
  pay: { to: 'paid', from: { pending: ['shop'] }, summary: 'Payment received' },
  start: {
    to: 'in_progress',
    from: { paid: ['artist', 'admin'] },
    summary: 'Work on the song began',
  },
  deliver: {
    to: 'completed',
    // An artist's upload delivers only where the shop has switched its check off.
    from: { paid: ['admin'], in_progress: ['artist', 'admin'] },
    summary: 'Song delivered',
  },
  revise: {
    to: 'in_progress',
    from: { completed: ['customer', 'admin'] },
    summary: 'Revision requested',
  },
  // The only song that the customer had was a wrong file.
  reopen: {
    to: 'in_progress',
    from: { completed: ['admin'] },
    summary: 'Order reopened',
  },
  cancel: {
    to: 'cancelled',
    from: {
      pending: ['customer', 'admin', 'shop'],
      paid: ['customer', 'admin', 'shop'],
      in_progress: ['admin', 'shop'],
      // Only by a full refund or a lost dispute.
      completed: ['shop'],
    },
    summary: 'Order cancelled',
  },
  // Only for a while after the artist whom they chose was replaced: see `mayCancelFreely`.
  withdraw: {
    to: 'cancelled',
    from: { in_progress: ['customer'] },
    summary: 'Order cancelled after a change of artist',
  },
} satisfies Record<string, Move>

export type MoveName = keyof typeof ORDER_MOVES

export function canMove(status: OrderStatus, name: MoveName, actor: Actor): boolean {
  const move: Move = ORDER_MOVES[name]
  return move.from[status]?.includes(actor) ?? false
}

/**
 * Download, sharing and review open at first delivery. They close if the order is cancelled, or
 * while every song that it had is withdrawn.
 */
export function isDelivered(order: { status: OrderStatus; deliveredAt?: string | null }): boolean {
  return Boolean(order.deliveredAt) && order.status !== 'cancelled'
}

/** Paid for, and waiting for a song. */
export const OPEN_STATUSES: OrderStatus[] = ['paid', 'in_progress']

/** Never while the customer has the lyrics, since the next step is then their own. */
export function isLate(
  order: { status: OrderStatus; dueAt?: string | null; lyricsSentAt?: string | null },
  now: Date,
): boolean {
  if (order.lyricsSentAt) return false
  return OPEN_STATUSES.includes(order.status) && new Date(order.dueAt ?? now) < now
}
