import NodeID3 from 'node-id3'
import type { PayloadRequest } from 'payload'
import { readStored, type StoredFile } from '../../../adapters/storage.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Opening } from '../../../http/send-file.ts'
import type { Song } from '../../../payload-types.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { creditFor } from '../credits/credit.ts'
import { sleevePicture } from './sleeve-picture.ts'

const HEADER_BYTES = 10
const HAS_FOOTER = 0x10
const FRONT_COVER = 3
const { TimeStampFormat, SynchronisedLyrics } = NodeID3.TagConstants

/** The length of the ID3v2 tag that the file came with. Its size is written seven bits to a byte. */
async function oldTagBytes(file: StoredFile): Promise<number> {
  const start = new Response(readStored(file, { start: 0, end: HEADER_BYTES - 1 }))
  const header = Buffer.from(await start.arrayBuffer())
  if (header.toString('latin1', 0, 3) !== 'ID3') return 0
  const size = header.subarray(6).reduce((sum, byte) => sum * 128 + (byte & 0x7f), 0)
  return size + HEADER_BYTES * (header.readUInt8(5) & HAS_FOOTER ? 2 : 1)
}

/** Made as the MP3 is sent, so the stored file stays as it came and a corrected title shows at once. */
export async function songTags(req: PayloadRequest, song: Song, mp3: StoredFile): Promise<Opening> {
  const order = await readOrder(req, idOf(song.order))
  const isInstrumental = song.kind === 'instrumental'
  const lyrics = !isInstrumental && song.lyrics
  const timed = {
    language: 'und',
    timeStampFormat: TimeStampFormat.MILLISECONDS,
    contentType: SynchronisedLyrics.ContentType.LYRICS,
    synchronisedText: (song.lines ?? []).map(({ at, text }) => ({
      text,
      timeStamp: Math.round(at * 1000),
    })),
  }
  const bytes = NodeID3.create({
    title: `${song.title}${isInstrumental ? ' (instrumental)' : ''}`,
    artist: (await creditFor(req, order, song))?.name ?? (await readBrand(req)).name,
    album: workingTitle(order),
    year: (song.deliveredAt ?? song.createdAt).slice(0, 4),
    ...(lyrics && { unsynchronisedLyrics: { language: 'und', text: lyrics } }),
    ...(timed.synchronisedText.length > 0 && { synchronisedLyrics: [timed] }),
    image: {
      mime: 'image/jpeg',
      type: { id: FRONT_COVER },
      description: 'Sleeve',
      imageBuffer: await sleevePicture(order, song),
    },
  })
  return { bytes, replaces: await oldTagBytes(mp3) }
}
