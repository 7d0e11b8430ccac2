import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { convertToMp3 } from '../../../adapters/audio.ts'
import { inScratchFolder } from '../../../adapters/storage.ts'
import type { Genre } from '../../../domain/genres.ts'
import { compose } from './compose.ts'
import { perform } from './perform.ts'
import { toWav } from './sound.ts'

/** An MP3 of about twenty seconds. The same genre and title always give the same one. */
export function record(genre: Genre, title: string, kbps?: number): Promise<Buffer> {
  return inScratchFolder(async (folder) => {
    const [wav, mp3] = [path.join(folder, 'take.wav'), path.join(folder, 'take.mp3')]
    await writeFile(wav, toWav(perform(compose(genre, title))))
    await convertToMp3(wav, mp3, kbps)
    return readFile(mp3)
  })
}
