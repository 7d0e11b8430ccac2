import { SAMPLE_RATE, type Stereo } from './sound.ts'

/** Seconds to each wall and back. No two share a factor, or the room would ring at one pitch. */
const ECHOES = { left: [0.0371, 0.0533, 0.0719], right: [0.0419, 0.0587, 0.0677] }
const SCATTER_SECONDS = [0.0053, 0.0127]
const FADE_SECONDS = 1.5

/** An all-pass filter: smears each attack in time and leaves its tone alone. */
function scatter(sound: Float32Array, seconds: number): void {
  const line = new Float32Array(Math.round(seconds * SAMPLE_RATE))
  for (let i = 0, at = 0; i < sound.length; i++, at = at + 1 < line.length ? at + 1 : 0) {
    const delayed = line[at] ?? 0
    const fed = (sound[i] ?? 0) + 0.6 * delayed
    line[at] = fed
    sound[i] = delayed - 0.6 * fed
  }
}

/** An echo that repeats, duller each time. */
function echo(mix: Float32Array, sound: Float32Array, seconds: number, gain: number): void {
  const line = new Float32Array(Math.round(seconds * SAMPLE_RATE))
  const feedback = 0.001 ** (seconds / FADE_SECONDS)
  let dulled = 0
  for (let i = 0, at = 0; i < sound.length; i++, at = at + 1 < line.length ? at + 1 : 0) {
    dulled += 0.55 * ((line[at] ?? 0) - dulled)
    line[at] = (sound[i] ?? 0) + dulled * feedback
    mix[i] = (mix[i] ?? 0) + dulled * gain
  }
}

/** Adds the sound of a room, played into by `sent` (which is used up), to the mix. */
export function addRoom(mix: Stereo, sent: Float32Array, amount: number): void {
  for (const seconds of SCATTER_SECONDS) scatter(sent, seconds)
  for (const side of ['left', 'right'] as const) {
    for (const seconds of ECHOES[side]) echo(mix[side], sent, seconds, amount / 3)
  }
}
