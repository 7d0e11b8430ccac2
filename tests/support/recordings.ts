import { execFileSync } from 'node:child_process'
import { type Client, must, type TestFile } from './client.ts'

const RECORDERS = {
  Chrome: { mimeType: 'audio/webm', args: '-c:a libopus -live 1 -f webm' },
  Firefox: { mimeType: 'audio/ogg', args: '-c:a libopus -f ogg' },
  Safari: {
    mimeType: 'audio/mp4',
    args: '-c:a aac -movflags empty_moov+default_base_moof -frag_duration 500000 -f mp4',
  },
}

/** In this browser's format, and streamed as its recorder does, so the header has no length. */
export function recordingFrom(browser: keyof typeof RECORDERS, seconds = 2): TestFile {
  const { mimeType, args } = RECORDERS[browser]
  const tone = `-v error -f lavfi -i sine=duration=${seconds}:sample_rate=48000 ${args} -`
  return { name: 'recording', mimeType, buffer: execFileSync('ffmpeg', tone.split(' ')) }
}

/** Gives the id for `wishes.recordingId`. */
export async function saveRecording(person: Client, file = recordingFrom('Chrome', 1)) {
  return (await must(person.upload('/api/name-recordings', file))).doc.id as string
}
