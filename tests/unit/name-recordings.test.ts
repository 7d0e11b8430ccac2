import { execFileSync } from 'node:child_process'
import { statSync, writeFileSync } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { convertToMp3, inspectAudio } from '../../cms/adapters/audio.ts'
import { NAME_RECORDING } from '../../cms/domain/files/recording.ts'
import { prepareRecording } from '../../cms/features/accounts/name-recordings/prepare-recording.ts'
import { audioFile } from '../support/audio-files.ts'
import { scratchFolder } from '../support/scratch.ts'

test('a long file is refused as a name, and only its first seconds are decoded', async () => {
  const folder = scratchFolder()
  const [long, decoded] = [join(folder, 'long'), join(folder, 'decoded')]
  writeFileSync(long, audioFile('wav', { seconds: 300, ffmpegArgs: ['-ar', '8000'] }).buffer)
  // The real ffmpeg, with a copy kept of all that it puts out.
  const real = execFileSync('which', ['ffmpeg'], { encoding: 'utf8' }).trim()
  const script = `#!/bin/sh\n'${real}' "$@" | tee -a '${decoded}'\n`
  writeFileSync(join(folder, 'ffmpeg'), script, { mode: 0o755 })
  vi.stubEnv('PATH', `${folder}${delimiter}${process.env.PATH}`)
  onTestFinished(() => void vi.unstubAllEnvs())

  await expect(prepareRecording(long, folder, NAME_RECORDING)).rejects.toThrow(
    /^A recording can be up to 15 seconds long\.$/,
  )
  const bytesPerSecond = 16_000
  expect(statSync(decoded).size / bytesPerSecond).toBeLessThanOrEqual(17)
})

test('a song is checked and converted while the recordings of visitors are stuck', async () => {
  const folder = scratchFolder()
  const [song, pipe] = [join(folder, 'song'), join(folder, 'pipe')]
  writeFileSync(song, audioFile('wav').buffer)
  // Whoever reads this pipe waits for as long as the test holds it open.
  execFileSync('mkfifo', [pipe])
  const held = await open(pipe, 'r+')
  let refused = 0
  const recordings = Array.from({ length: 4 }, () =>
    prepareRecording(pipe, folder, NAME_RECORDING).catch(() => refused++),
  )
  onTestFinished(async () => {
    await rm(pipe)
    await held.close()
    await Promise.all(recordings)
  })

  expect((await inspectAudio(song)).seconds).toBe(2)
  await convertToMp3(song, join(folder, 'song.mp3'), { kbps: 320 })
  expect(refused).toBe(0)
})
