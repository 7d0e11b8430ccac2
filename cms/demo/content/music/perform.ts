import type { Role, Score } from './compose.ts'
import { DRUMS } from './drums.ts'
import { INSTRUMENTS } from './instruments.ts'
import { addRoom } from './room.ts'
import { addInto, fade, loudnessOf, peakOf, SAMPLE_RATE, silence, type Stereo } from './sound.ts'

/** Each part is brought to its loudness whatever the instrument, so the tune is always on top. */
const DESK: Record<Role, { loudness: number; pan: number; inRoom: boolean }> = {
  lead: { loudness: 1, pan: 0.1, inRoom: true },
  backing: { loudness: 0.62, pan: -0.3, inRoom: true },
  bass: { loudness: 0.62, pan: 0, inRoom: false },
  pad: { loudness: 0.34, pan: 0.4, inRoom: true },
}
const DRUM_GAIN = 3
const LOUDNESS = 0.13
const CEILING = 0.89

/** Plays a score and mixes it to a steady level that never clips. */
export function perform(score: Score): Stereo {
  const mix = { left: silence(score.seconds), right: silence(score.seconds) }
  const sent = silence(score.seconds)
  const track = silence(score.seconds)
  // Most notes come many times, and working one out costs far more than copying it.
  const played = new Map<string, Float32Array>()
  const once = (name: string, play: () => Float32Array): Float32Array => {
    const sound = played.get(name) ?? play()
    played.set(name, sound)
    return sound
  }

  for (const { role, instrument, notes } of score.parts) {
    track.fill(0)
    for (const { start, seconds, pitch, force } of notes) {
      const sound = once(`${instrument} ${pitch} ${seconds}`, () =>
        INSTRUMENTS[instrument](440 * 2 ** ((pitch - 69) / 12), seconds),
      )
      addInto(track, sound, force, Math.round(start * SAMPLE_RATE))
    }
    const { loudness, pan, inRoom } = DESK[role]
    const gain = loudness / loudnessOf(track)
    addInto(mix.left, track, gain * (1 - pan))
    addInto(mix.right, track, gain * (1 + pan))
    if (inRoom) addInto(sent, track, gain)
  }
  for (const { drum, start, force } of score.beats) {
    for (const side of drum === 'kick' ? [mix.left, mix.right] : [mix.left, mix.right, sent]) {
      addInto(side, once(drum, DRUMS[drum]), force * DRUM_GAIN, Math.round(start * SAMPLE_RATE))
    }
  }
  addRoom(mix, sent, score.room)

  const peak = Math.max(peakOf(mix.left), peakOf(mix.right))
  const gain = Math.min(LOUDNESS / loudnessOf(mix.left), CEILING / peak)
  for (const side of [mix.left, mix.right]) {
    for (let i = 0; i < side.length; i++) side[i] = (side[i] ?? 0) * gain
    fade(side, 0.01, 1.2)
  }
  return mix
}
