import type { PayloadRequest } from 'payload'
import { formatTime } from '../../domain/making/lrc.ts'
import { addGiftMessage } from '../../features/giving/gifts/add-message.ts'
import { storeGiftPhoto } from '../../features/giving/gifts/add-photo.ts'
import { askForExample, setExampleConsent } from '../../features/giving/gifts/example-gift.ts'
import { shareGift } from '../../features/giving/gifts/share-gift.ts'
import { withLockedOrder } from '../../features/orders/record/order-store.ts'
import type { Order } from '../../payload-types.ts'
import { asUpload } from './as-upload.ts'
import { arrangeForMusicBox, arrangeSong } from './music/arrange-song.ts'
import { perform } from './music/perform.ts'
import { toWav } from './music/sound.ts'
import { drawPicture } from './pictures/draw-picture.ts'
import { SCENES } from './pictures/scenes.ts'
import { EXAMPLE_SONG, EXAMPLE_WORDS } from './words/example-gift.ts'

/** The recording, and its lyrics as LRC with the times of the score. */
export function recordExampleSong(genre: string): { title: string; lyrics: string; wav: Buffer } {
  const { title, verses } = EXAMPLE_SONG
  const { score, phrases } = arrangeSong(genre, title, verses.length)
  const timed = (line: string): string => `[${formatTime(phrases.shift() ?? 0)}]${line}`
  const lyrics = verses.map((lines) => lines.map(timed).join('\n')).join('\n\n')
  return { title, lyrics, wav: toWav(perform(score)) }
}

/** Gives a delivered order all that a gift can have, and shows it from the home page. */
export async function addExampleGift(
  asCustomer: PayloadRequest,
  { id, genre }: Order,
): Promise<void> {
  for (const bytes of await Promise.all(SCENES.map(drawPicture))) {
    await asUpload({ name: 'picture.webp', bytes, data: { order: id, add: true } }, (upload) =>
      storeGiftPhoto(asCustomer, upload),
    )
  }
  const bytes = toWav(perform(arrangeForMusicBox(genre, EXAMPLE_SONG.title)))
  await asUpload({ name: 'message.wav', bytes, data: { order: id } }, (upload) =>
    addGiftMessage(asCustomer, upload),
  )
  await withLockedOrder(asCustomer, id, async (req, order) => {
    await shareGift(req, order, { ...EXAMPLE_WORDS, linkPreview: true })
    await askForExample(req, order)
    await setExampleConsent(req, order, { consent: true })
  })
}
