import type { TicketRow } from '../../../domain/desks/order-ticket.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { objectionToTiming } from '../../making/songs/timing.ts'

export function timingRows(order: Order, song: Song): TicketRow[] {
  if (objectionToTiming(order, song)) return []
  const text = song.lines?.length ? 'Timed. Play or correct it' : 'Not timed. Time the lyrics'
  return [{ label: 'Timing', text, link: `/admin/timing?song=${song.id}`, adminsOnly: true }]
}
