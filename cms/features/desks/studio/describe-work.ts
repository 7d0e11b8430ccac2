import type { PayloadRequest } from 'payload'
import { readGlobal } from '../../../adapters/flat-rows.ts'
import type {
  Stage,
  StudioFile,
  StudioOrder,
  StudioOrderDetails,
} from '../../../domain/desks/studio.ts'
import { usualGreeting } from '../../../domain/making/offer.ts'
import { formatRevision } from '../../../domain/making/revisions.ts'
import { artistUploads } from '../../../domain/making/song-states.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { fileTrack } from '../../giving/downloads/send-song.ts'
import { unreadCounts } from '../../making/conversation/read-thread.ts'
import { feeOnOffer } from '../../making/earnings/artist-share.ts'
import { artistName, currentOffer } from '../../making/offers/offer-store.ts'
import { readRevisions } from '../../making/revisions/revision-store.ts'
import { songsOf } from '../../making/songs/song-store.ts'

/** Newest first: their own uploads, and what the customer has had. Nothing before accepting. */
async function filesFor(req: PayloadRequest, order: Order): Promise<Song[]> {
  if (!order.acceptedAt) return []
  const isShown = ({ artist, state }: Song): boolean =>
    idOf(artist) === idOf(order.artist) || (state === 'delivered' && Boolean(order.deliveredAt))
  return (await songsOf(req, order)).filter(isShown).toReversed()
}

function stageOf(order: Order, files: Song[]): Stage {
  if (!order.acceptedAt) return 'offer'
  const kinds = artistUploads(order)
  const newest = kinds.map((kind) => files.find((file) => file.kind === kind)?.state)
  if (kinds.length === 0) return 'delivered'
  if (newest.includes('sent_back')) return 'sent_back'
  if (newest[0] === 'waiting') return 'waiting'
  if (order.status === 'completed') return 'instrumental'
  return order.deliveredAt ? 'revising' : 'writing'
}

/** Names each field, so one that is added to orders stays from artists until it is listed here. */
export async function describeWork(req: PayloadRequest, order: Order): Promise<StudioOrder> {
  const offer = order.acceptedAt ? undefined : await currentOffer(req, order)
  const unread = await unreadCounts(req, order.acceptedAt ? [order.id] : [], 'artist')
  return {
    id: order.id,
    number: order.number,
    stage: stageOf(order, await filesFor(req, order)),
    occasion: order.occasion,
    occasionName: order.occasionName ?? null,
    genre: order.genre,
    recipientName: order.recipientName,
    rush: order.terms.rush,
    priority: order.terms.prioritySupport,
    fee: await feeOnOffer(req, order),
    dueAt: order.dueAt ?? null,
    neededBy: order.neededBy ?? null,
    answerBy: offer?.expiresAt ?? null,
    unread: unread.get(order.id) ?? 0,
  }
}

function describeFile(song: Song): StudioFile {
  const { id, kind, state, createdAt } = song
  const words = { title: song.title ?? '', lyrics: song.lyrics ?? null, note: song.note ?? null }
  return { id, kind, state, createdAt, ...words, track: fileTrack(song) }
}

export async function describeWorkInFull(
  req: PayloadRequest,
  order: Order,
): Promise<StudioOrderDetails> {
  const shop = await readGlobal(req, 'shop-settings')
  const revision = (await readRevisions(req, order.id)).find(({ closedAt }) => !closedAt)
  return {
    ...(await describeWork(req, order)),
    story: order.story,
    keyMoments: order.keyMoments ?? null,
    songMinutes: order.terms.songMinutes,
    extras: order.lines
      .filter(({ kind }) => kind !== 'package' && kind !== 'print')
      .map(({ name }) => name),
    greeting: usualGreeting(await artistName(req, order.artist), order),
    revision: revision ? formatRevision(revision) : null,
    files: (await filesFor(req, order)).map(describeFile),
    upload: {
      kinds: artistUploads(order),
      maxMegabytes: shop.maxSongMegabytes,
      checked: Boolean(shop.checkSongs),
    },
    canHandBack: order.status === 'in_progress' && Boolean(order.acceptedAt),
  }
}
