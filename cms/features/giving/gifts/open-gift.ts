import type { PayloadRequest } from 'payload'
import type { Gift } from '../../../domain/giving/gift.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Song } from '../../../payload-types.ts'
import { songTrack } from '../../making/songs/describe-song.ts'
import { currentSong } from '../../making/songs/song-store.ts'
import { creditFor } from '../credits/credit.ts'
import { findGift, type FoundGift, isLocked } from './gift-store.ts'
import { isGiver, isPreview } from './is-giver.ts'
import { messageOf } from './message-store.ts'
import { photosOf } from './photo-store.ts'
import { showPhoto } from './show-photos.ts'

export async function revealedGift(req: PayloadRequest): Promise<FoundGift> {
  const found = await findGift(req)
  if (isLocked(found.gift) && !isPreview(req, found.order))
    throw new Refusal(403, 'This gift cannot be opened yet.')
  return found
}

export async function giftWithSong(req: PayloadRequest): Promise<FoundGift & { song: Song }> {
  const found = await revealedGift(req)
  const song = await currentSong(req, found.order)
  if (!song) throw new Refusal(404, 'This song is still on its way.')
  return { ...found, song }
}

/** All that the gift page may show now. Never the story, the price or an address. */
export async function openGift(req: PayloadRequest): Promise<Gift> {
  const { gift, order, isExample } = await findGift(req)
  const { dedication, signature, timeZone, allowDownload, thankedAt, revealAt } = gift
  const isEarly = isLocked(gift)
  if (revealAt && isEarly && !isPreview(req, order)) {
    return {
      state: 'locked',
      revealAt: revealAt.toISOString(),
      timeZone,
      opensInSeconds: Math.ceil((revealAt.getTime() - Date.now()) / 1000),
      quiet: order.theme.quiet,
    }
  }

  const base = `/api/gifts/${gift.token}`
  const query = isEarly ? '?preview' : ''
  const extra = isEarly ? '&preview' : ''
  const [song, photos, message] = await Promise.all([
    currentSong(req, order),
    photosOf(req, order),
    messageOf(req, order),
  ])
  const wrapping = {
    occasion: order.occasion,
    theme: order.theme,
    occasionName: order.occasionName ?? null,
    recipientName: order.recipientName,
    dedication,
    signature,
    photoUrl: photos.length > 0 ? `${base}/photo${query}` : null,
    photos: photos.map((photo) => showPhoto(photo, `${base}/photo`, extra)),
    ...(!isExample && isGiver(req, order) && { forGiver: { isEarly } }),
  }
  if (!song) return { state: 'on-its-way', ...wrapping }
  return {
    state: 'ready',
    ...wrapping,
    title: song.title ?? '',
    lyrics: song.lyrics || null,
    lines: song.lines ?? [],
    message: message && {
      url: `${base}/message?version=${message.id}${extra}`,
      seconds: message.seconds,
    },
    track: {
      ...songTrack(song),
      url: `${base}/audio?version=${song.id}${extra}`,
    },
    sleeveUrl: `${base}/sleeve${query}`,
    artist: await creditFor(req, order, song),
    downloadUrl: allowDownload ? `${base}/download${query}` : null,
    thanked: Boolean(thankedAt),
    ...(isExample && { example: { fictional: Boolean(order.fictional) } }),
  }
}
