import path from 'node:path'
import type { File, PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { artists } from '../../access/rules.ts'
import { convertToMp3 } from '../../adapters/audio.ts'
import { isRefusedAsSilent, NO_SOUND, SONG_KBPS, soundNotes } from '../../domain/files/sound.ts'
import { SONG_EXTENSIONS, SONG_LIMITS, WRONG_SONG_FORMAT } from '../../domain/files/uploads.ts'
import { AI_USES } from '../../domain/making/ai-use.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { seenSchema } from '../../domain/values/seen.ts'
import { labelledText } from '../../domain/values/text.ts'
import { parseInput } from '../../http/endpoint.ts'
import type { Song } from '../../payload-types.ts'
import { requireTicks } from '../making/brief/require-ticks.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { detailsFor } from '../making/songs/kept-details.ts'
import { requireUploadable } from '../making/songs/may-upload.ts'
import { requireLyrics } from '../making/songs/typed-lyrics.ts'
import { readOrder, withLockedOrder } from '../orders/record/order-store.ts'
import { readShopSettings } from '../platform/shop-settings/read-shop-settings.ts'
import { checkAudio, checkedFile, FileRefusal } from '../platform/uploads/checked-file.ts'
import { saveWithFiles } from '../platform/uploads/save-with-files.ts'
import type { Upload } from '../platform/uploads/upload-endpoints.ts'

const songForm = z.object({
  order: z.guid('Please choose the order that this song is for.'),
  kind: z._default(
    z.enum(['song', 'instrumental'], 'The kind must be song or instrumental.'),
    'song',
  ),
  title: z.nullish(labelledText('Title', SONG_LIMITS.title)),
  // A form's "Not declared" is the empty text.
  aiUse: z.pipe(
    z.nullish(z.enum(['', ...AI_USES], `The use of AI must be one of: ${AI_USES.join(', ')}.`)),
    z.transform((declared) => declared || undefined),
  ),
  lyrics: z.nullish(z.string('Lyrics must be text')),
  seen: seenSchema,
})

/**
 * An artist or an admin sends a file. It is checked and converted first, as that is slow, and then
 * saved in one transaction. Saving it sets off `receive-file.ts`.
 */
export async function storeSong(outer: PayloadRequest, upload: Upload): Promise<Song> {
  const { file, scratch } = upload
  const { seen, ...form } = parseInput(songForm, upload.data)
  requireLyrics(form.lyrics ?? '')
  requireUploadable(outer, await readOrder(outer, form.order), form.kind)

  const audio = await checkAudio(file.path, WRONG_SONG_FORMAT)
  if (!SONG_EXTENSIONS.includes(audio.extension)) {
    throw new FileRefusal([WRONG_SONG_FORMAT, `This one is ${audio.extension.toUpperCase()}.`])
  }
  if (isRefusedAsSilent(audio)) throw new FileRefusal([NO_SOUND])
  const { lyrics, lines } = requireLyrics(form.lyrics ?? '', audio.seconds)
  const original = await checkedFile(file.path, audio)
  let copy: File | undefined
  if (audio.extension !== 'mp3') {
    const target = path.join(scratch, 'copy.mp3')
    await convertToMp3(file.path, target, { kbps: SONG_KBPS, peak: audio.sound.peak })
    copy = await checkedFile(target, { extension: 'mp3', mimeType: 'audio/mpeg' })
  }

  const files = [
    { collection: 'songs' as const, file: original },
    ...(copy ? [{ collection: 'song-mp3s' as const, file: copy }] : []),
  ]
  return saveWithFiles(outer, files, (saving) =>
    withLockedOrder(saving, form.order, async (req, order) => {
      requireUploadable(req, order, form.kind)
      const artist = artists({ req }) ? idOf(order.artist) : null
      await refuseStaleAction(req, order, artist ? 'artistUpload' : 'adminUpload', seen)
      if (artist && form.kind === 'song') requireTicks(order, upload.data.ticked)
      const { checkSongs } = await readShopSettings(req)
      const mp3 =
        copy && (await req.payload.create({ collection: 'song-mp3s', data: {}, file: copy, req }))
      const data = {
        ...form,
        ...(await detailsFor(req, order, { ...form, lyrics })),
        // Words are taken over from the song before, but never its times.
        lines: form.kind === 'song' ? lines : [],
        artist,
        state: artist && checkSongs ? ('waiting' as const) : ('delivered' as const),
        originalName: file.name,
        mp3: mp3?.id,
        seconds: audio.seconds,
        peaks: audio.peaks,
        sound: audio.sound,
        soundNotes: soundNotes(audio, order.terms.songMinutes).join('\n') || null,
      }
      return req.payload.create({ collection: 'songs', data, file: original, depth: 0, req })
    }),
  )
}
