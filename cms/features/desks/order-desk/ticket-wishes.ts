import type { PayloadRequest } from 'payload'
import { changeText } from '../../../domain/brief/brief-correction.ts'
import { findingOn, listedPoints, promiseOf } from '../../../domain/brief/lyrics-check.ts'
import { wishRows } from '../../../domain/brief/wish-rows.ts'
import type { TicketRow, TicketSection } from '../../../domain/desks/order-ticket.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { readExtras } from '../../making/brief/read-extras.ts'
import { readMemoryBook } from '../../making/memories/memory-store.ts'
import type { TicketPart } from './ticket-part.ts'

async function newestSong(req: PayloadRequest, order: Order): Promise<Song | undefined> {
  const { docs } = await req.payload.find({
    collection: 'songs',
    where: {
      order: { equals: order.id },
      kind: { equals: 'song' },
      state: { not_equals: 'withdrawn' },
    },
    sort: '-createdAt',
    limit: 1,
    depth: 0,
    pagination: false,
    req,
  })
  return docs[0]
}

function lyricsRows(order: Order, lyrics: string): TicketRow[] {
  return listedPoints(order.wishes).flatMap((point) => {
    const finding = findingOn(lyrics, point)
    return finding ? { label: promiseOf(point), text: finding.text, strong: !finding.ok } : []
  })
}

/** The customer's wishes, corrections and memories, and the newest lyrics held against them. */
export async function wishesPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const { wishes, moods, recording, corrections } = await readExtras(req, order)
  const book = await readMemoryBook(req, order)
  const song = await newestSong(req, order)
  const lyrics = lyricsRows(order, song?.lyrics ?? '')

  const sections: TicketSection[] = [
    {
      title: 'Wishes',
      rows: wishRows(wishes, moods),
      track: recording ?? undefined,
      trackName: 'How the name is said',
    },
    { title: 'Lyrics against the brief', rows: lyrics },
    {
      title: 'Corrections',
      rows: corrections.flatMap(({ createdAt, changes }) =>
        changes.map((change) => ({
          label: change.label,
          time: createdAt,
          text: `\n${changeText(change)}`,
        })),
      ),
    },
    {
      title: 'Memories',
      rows: [
        ...(book.url ? [{ label: 'Link', text: 'Open for memories' }] : []),
        ...book.memories.map(({ author, text, chosen }) => ({
          label: `${author} (${chosen ? 'chosen for the artist' : 'not chosen'})`,
          text,
        })),
      ],
    },
  ]

  const waiting = song?.state === 'waiting' && OPEN_STATUSES.includes(order.status) ? song : null
  const outdated = waiting && corrections.some(({ createdAt }) => createdAt > waiting.createdAt)
  const close = {
    label: 'Close the memories link',
    path: `/api/orders/${order.id}/memories/link`,
    body: { open: false },
    warning: 'Nobody can add a memory with it afterwards. The customer can make a new link.',
    done: 'The link is closed',
  }
  return {
    sections: sections
      .filter(({ rows }) => rows.length > 0)
      .map((each) => ({ ...each, wide: true })),
    warnings: [
      ...(outdated ? ['The brief was corrected after this song was uploaded.'] : []),
      ...(waiting && lyrics.some(({ strong }) => strong)
        ? ['The lyrics do not match every must-say and never-say item. Please listen for them.']
        : []),
    ],
    actions: book.url ? [close] : [],
  }
}
