import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { runMediaProgram, safeInput } from '../../../adapters/ffmpeg.ts'
import { inScratchFolder } from '../../../adapters/storage.ts'
import { compose } from './compose.ts'
import { perform } from './perform.ts'
import { toWav } from './sound.ts'

/** A third of the work of the shop's own conversion, which every first start would wait for. */
const QUICK_MP3 = ['-c:a', 'libmp3lame', '-b:a', '128k', '-compression_level', '7']

/** About twenty seconds. The same genre and title always give the same recording. */
export function recordWav(genre: string, title: string): Buffer {
  return toWav(perform(compose(genre, title)))
}

export function recordMp3(genre: string, title: string): Promise<Buffer> {
  return inScratchFolder(async (folder) => {
    const [wav, mp3] = [path.join(folder, 'take.wav'), path.join(folder, 'take.mp3')]
    await writeFile(wav, recordWav(genre, title))
    await runMediaProgram('ffmpeg', [...safeInput(wav, ['wav']), ...QUICK_MP3, `file:${mp3}`])
    return readFile(mp3)
  })
}
