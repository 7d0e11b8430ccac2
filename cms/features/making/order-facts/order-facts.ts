import type { PayloadRequest } from 'payload'
import { briefWords } from '../../../domain/brief/brief-correction.ts'
import { parcelContents } from '../../../domain/making/parcel.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order } from '../../../payload-types.ts'
import { readBooks, totalOf, usedIn } from '../../payments/refunds/read-books.ts'
import { readRounds } from '../lyrics/round-store.ts'
import { readShipment } from '../parcels/parcel-store.ts'
import { songsOf } from '../songs/song-store.ts'

interface Fact {
  read(req: PayloadRequest, order: Order): unknown
  /** Tells someone whose page showed another value. */
  changed: string
}

/** What an action on an order can depend on, by its name in a request's `seen`. */
export const ORDER_FACTS = {
  status: { read: (_req, order) => order.status, changed: 'the order’s status has changed' },
  artist: {
    read: (_req, order) => idOf(order.artist) ?? null,
    changed: 'the order’s artist has changed',
  },
  accepted: {
    read: (_req, order) => Boolean(order.acceptedAt),
    changed: 'the artist’s answer has changed',
  },
  recipientName: {
    read: (_req, order) => order.recipientName,
    changed: 'the name in the brief was corrected',
  },
  brief: { read: (_req, order) => briefWords(order), changed: 'the brief was corrected' },
  lyrics: {
    read: async (req, order) => (await readRounds(req, order)).at(-1)?.number ?? null,
    changed: 'newer lyrics were sent',
  },
  lyricsState: {
    read: (_req, order) => order.lyricsState ?? 'owed',
    changed: 'the lyrics were answered or set aside',
  },
  song: {
    read: (_req, order) => idOf(order.song) ?? null,
    changed: 'another version of the song was delivered',
  },
  files: {
    read: async (req, order) => (await songsOf(req, order)).map(({ id, state }) => [id, state]),
    changed: 'a file was uploaded, delivered or taken back',
  },
  refundable: {
    read: async (req, order) => totalOf(usedIn(await readBooks(req, order.id)), 'left'),
    changed: 'the amount that is left to refund has changed',
  },
  parcel: {
    async read(req, order) {
      const shipment = await readShipment(req, order.id)
      return shipment ? [shipment.carrier, shipment.trackingNumber] : null
    },
    changed: 'someone else has entered tracking details',
  },
  address: {
    read: (_req, order) => order.shippingAddress ?? null,
    changed: 'the parcel’s address was changed',
  },
  contents: {
    read: (_req, order) => parcelContents(order),
    changed: 'the parcel’s contents have changed',
  },
} satisfies Record<string, Fact>
