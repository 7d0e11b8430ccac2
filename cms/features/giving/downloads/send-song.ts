import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { idOf } from '../../../domain/values/id-of.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { Song } from '../../../payload-types.ts'
import { songTags } from './song-tags.ts'

export const downloadQuery = z.object({
  format: z._default(z.enum(['mp3', 'original'], 'The format must be mp3 or original.'), 'mp3'),
  play: z.optional(z.string()),
})

/** The title, without what a file system refuses, and short enough for any of them. */
function fileName(song: Song, storedAs: string): string {
  const title = (song.title ?? '').replace(/[\\/:*?"<>|\s]+/g, ' ').replace(/^[. ]+/, '')
  const kind = song.kind === 'instrumental' ? ' (instrumental)' : ''
  return `${[...title].slice(0, 60).join('').trim() || 'Song'}${kind}${path.extname(storedAs)}`
}

export async function sendSong(
  req: PayloadRequest,
  song: Song,
  { format, disposition }: { format: 'mp3' | 'original'; disposition: 'attachment' | 'inline' },
): Promise<Response> {
  const id = format === 'mp3' ? idOf(song.mp3) : null
  const stored = id ? await req.payload.findByID({ collection: 'song-mp3s', id, req }) : song
  const filename = String(stored.filename)
  const file = { collection: id ? 'song-mp3s' : 'songs', filename }
  const isKeepsake = format === 'mp3' && disposition === 'attachment'
  const opening = isKeepsake ? await songTags(req, song, file) : undefined
  return sendFile(req, file, {
    mimeType: String(stored.mimeType),
    name: fileName(song, filename),
    disposition,
    opening,
  })
}
