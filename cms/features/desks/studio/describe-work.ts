import type { PayloadRequest } from 'payload'
import type {
  StudioFile,
  StudioOrder,
  StudioOrderDetails,
  StudioStage,
} from '../../../domain/desks/studio.ts'
import { type LyricRound, lyricsStanding } from '../../../domain/making/lyrics.ts'
import { usualGreeting } from '../../../domain/making/offer.ts'
import { formatRevision } from '../../../domain/making/revisions.ts'
import { artistUploads } from '../../../domain/making/song-states.ts'
import { artistDueAt } from '../../../domain/orders/lyrics-clock.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { unreadCounts } from '../../making/conversation/read-thread.ts'
import { feeOnOffer } from '../../making/earnings/artist-share.ts'
import { objectionToLyrics } from '../../making/lyrics/may-send.ts'
import { readRounds } from '../../making/lyrics/round-store.ts'
import { currentOffer } from '../../making/offers/offer-store.ts'
import { readRevisions } from '../../making/revisions/revision-store.ts'
import { fileTrack } from '../../making/songs/describe-song.ts'
import { songsOf } from '../../making/songs/song-store.ts'
import { isArtistsToTime, objectionToTiming } from '../../making/songs/timing.ts'
import { type OrderStage, readStage } from '../../orders/stage/order-stage.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { artistName } from '../../site/artists/artist-store.ts'

/** Newest first: their own uploads, and what the customer has had. Nothing before accepting. */
async function filesFor(req: PayloadRequest, order: Order): Promise<Song[]> {
  if (!order.acceptedAt) return []
  const isShown = ({ artist, state }: Song): boolean =>
    idOf(artist) === idOf(order.artist) || (state === 'delivered' && Boolean(order.deliveredAt))
  return (await songsOf(req, order)).filter(isShown).toReversed()
}

async function roundsFor(req: PayloadRequest, order: Order): Promise<LyricRound[]> {
  if (!order.acceptedAt) return []
  const rounds = await readRounds(req, order)
  const standing = order.lyricsState ? rounds.at(-1) : undefined
  return rounds.filter((round) => round === standing || round.artistId === idOf(order.artist))
}

/** The studio's API has its own names. Any other order that an artist sees is done with. */
const STUDIO_STAGES: Partial<Record<OrderStage, StudioStage>> = {
  offered: 'offer',
  lyrics_being_written: 'lyrics',
  lyrics_with_customer: 'lyrics_sent',
  lyrics_being_changed: 'lyrics_changes',
  being_made: 'writing',
  being_revised: 'revising',
  being_checked: 'waiting',
  sent_back: 'sent_back',
  instrumental_owed: 'instrumental',
}

/** Names each field, so one that is added to orders stays from artists until it is listed here. */
export async function describeWork(req: PayloadRequest, order: Order): Promise<StudioOrder> {
  const offer = order.acceptedAt ? undefined : await currentOffer(req, order)
  const unread = await unreadCounts(req, order.acceptedAt ? [order.id] : [], 'artist')
  return {
    id: order.id,
    number: order.number,
    stage: STUDIO_STAGES[await readStage(req, order)] ?? 'delivered',
    occasion: order.occasion,
    theme: order.theme,
    occasionName: order.occasionName ?? null,
    genre: order.genre,
    genreName: order.genreName,
    language: order.language ?? null,
    recipientName: order.recipientName,
    rush: order.terms.rush,
    priority: order.terms.prioritySupport,
    ...(await feeOnOffer(req, order)),
    currency: order.currency,
    dueAt: artistDueAt(order, Date.now()),
    promisedAt: order.dueAt ?? null,
    lyricsFirst: lyricsStanding(order, Date.now()),
    timeZone: order.timeZone ?? null,
    neededBy: order.neededBy ?? null,
    answerBy: offer?.expiresAt ?? null,
    unread: unread.get(order.id) ?? 0,
  }
}

function describeFile(order: Order, song: Song): StudioFile {
  const { id, kind, state, createdAt } = song
  const words = { title: song.title ?? '', lyrics: song.lyrics ?? null, note: song.note ?? null }
  return {
    id,
    kind,
    state,
    createdAt,
    ...words,
    soundNotes: song.soundNotes ?? null,
    track: fileTrack(song),
    isTimed: Boolean(song.lines?.length),
    canTime: isArtistsToTime(order, song) && !objectionToTiming(order, song),
  }
}

export async function describeWorkInFull(
  req: PayloadRequest,
  order: Order,
): Promise<StudioOrderDetails> {
  const shop = await readShopSettings(req)
  const revision = (await readRevisions(req, order.id)).find(({ closedAt }) => !closedAt)
  return {
    ...(await describeWork(req, order)),
    story: order.story,
    keyMoments: order.keyMoments ?? null,
    songMinutes: order.terms.songMinutes,
    extras: order.lines
      .filter(({ kind }) => kind !== 'package' && kind !== 'print' && kind !== 'artist')
      .map(({ name }) => name),
    greeting: usualGreeting(await artistName(req, order.artist), order),
    revision: revision ? formatRevision(revision) : null,
    files: (await filesFor(req, order)).map((song) => describeFile(order, song)),
    upload: {
      kinds: artistUploads(order),
      maxMegabytes: shop.maxSongMegabytes,
      checked: Boolean(shop.checkSongs),
    },
    lyricRounds: await roundsFor(req, order),
    canSendLyrics: !(await objectionToLyrics(req, order)),
    canHandBack: order.status === 'in_progress' && Boolean(order.acceptedAt),
  }
}
