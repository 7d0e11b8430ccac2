import type { TicketRow } from '../../../domain/desks/order-ticket.ts'
import { formatSound } from '../../../domain/files/sound.ts'
import type { Song } from '../../../payload-types.ts'

/** What was measured when the file was uploaded. */
export function soundRows({ sound, soundNotes }: Song): TicketRow[] {
  return [
    { label: 'Please check', text: soundNotes, strong: true },
    { label: 'Sound', text: sound && formatSound(sound) },
  ]
}
