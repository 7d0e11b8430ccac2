import { fade, SAMPLE_RATE, silence } from './sound.ts'

/** Plays one note: a frequency in hertz, held for so many seconds. */
type Instrument = (hertz: number, seconds: number) => Float32Array

/** Frequency as a multiple of the note's, level, and how fast it dies away (per second). */
export type Overtone = [ratio: number, level: number, decay: number]

/** Adds dying sine waves. Each is a two-term recurrence, far cheaper than calling `Math.sin`. */
export function ring(sound: Float32Array, hertz: number, overtones: Overtone[]): Float32Array {
  for (const [ratio, level, decay] of overtones) {
    const angle = (2 * Math.PI * hertz * ratio) / SAMPLE_RATE
    if (angle > 2.4) continue
    const damping = Math.exp(-decay / SAMPLE_RATE)
    const pull = 2 * damping * Math.cos(angle)
    const drag = damping * damping
    const audible = Math.min(sound.length, Math.ceil((8 / decay) * SAMPLE_RATE))
    let previous = 0
    let current = level * Math.sin(angle)
    for (let i = 1; i < audible; i++) {
      sound[i] = (sound[i] ?? 0) + current
      const next = pull * current - drag * previous
      previous = current
      current = next
    }
  }
  return sound
}

function struck(release: number, overtones: Overtone[]): Instrument {
  return (hertz, seconds) =>
    fade(ring(silence(seconds + release), hertz, overtones), 0.004, release)
}

/** A string plucked at `position` along its length: higher overtones are weaker and die sooner. */
function plucked(position: number, mellowness: number, decay: number): Instrument {
  const overtones = Array.from({ length: 12 }, (_, index): Overtone => {
    const n = index + 1
    return [n, Math.sin(n * Math.PI * position) / n ** mellowness, decay * (0.6 + 0.4 * n ** 1.4)]
  })
  return struck(0.14, overtones)
}

const CYCLE = 4096

/** A blown or bowed note: two players slightly apart, whose vibrato grows as the note is held. */
function held(harmonics: number[], attack: number, vibrato: number, second: number): Instrument {
  const release = attack + 0.1
  return (hertz, seconds) => {
    const overtones = harmonics.map((level, index): Overtone => [index + 1, level, 0.001])
    const wave = ring(new Float32Array(CYCLE), SAMPLE_RATE / CYCLE, overtones)
    const sound = silence(seconds + release)
    let phase = 0
    let secondPhase = 0
    let step = 0
    let breath = 1
    for (let i = 0; i < sound.length; i++) {
      if (i % 32 === 0) {
        const time = i / SAMPLE_RATE
        const bend = vibrato * Math.min(1, time * 2) * Math.sin(2 * Math.PI * 5.2 * time)
        step = ((hertz * CYCLE) / SAMPLE_RATE) * (1 + bend)
        breath = 1 / (1 + 0.35 * time)
      }
      phase += step
      secondPhase += step * 1.003
      const first = wave[phase & (CYCLE - 1)] ?? 0
      sound[i] = (first + second * (wave[secondPhase & (CYCLE - 1)] ?? 0)) * breath
    }
    return fade(sound, attack, release)
  }
}

// prettier-ignore
export const INSTRUMENTS = {
  steelGuitar: plucked(0.14, 1.15, 1.5),
  nylonGuitar: plucked(0.22, 1.45, 1.8),
  electricGuitar: plucked(0.09, 1.1, 0.9),
  banjo: plucked(0.08, 0.9, 4),
  harp: plucked(0.36, 1.8, 1.4),
  piano: struck(0.25, [[1, 0.7, 1.6], [1.0012, 0.3, 0.6], [2.001, 0.5, 1.7], [3.004, 0.24, 2.3],
    [4.009, 0.15, 3], [5.017, 0.09, 4], [6.03, 0.05, 5.5], [7.05, 0.03, 8]]),
  electricPiano: struck(0.18, [[1, 0.8, 1], [1.004, 0.2, 1], [2, 0.3, 2.2], [3, 0.12, 4],
    [4, 0.05, 6], [7.02, 0.06, 14]]),
  marimba: struck(0.3, [[1, 1, 4.5], [4, 0.3, 16], [9.9, 0.06, 40]]),
  musicBox: struck(0.7, [[1, 1, 2], [2, 0.2, 3], [4, 0.14, 5], [6.27, 0.05, 12]]),
  bass: struck(0.06, [[1, 1, 1.3], [2, 0.55, 2.2], [3, 0.25, 4], [4, 0.1, 7], [5, 0.04, 10]]),
  flute: held([1, 0.3, 0.12, 0.04], 0.05, 0.004, 0),
  fiddle: held([1, 0.55, 0.4, 0.2, 0.17, 0.09, 0.06, 0.03], 0.06, 0.005, 0.2),
  horn: held([1, 0.75, 0.45, 0.25, 0.12, 0.05], 0.035, 0.003, 0.15),
  organ: held([1, 0.6, 0.3, 0.25, 0, 0.08], 0.012, 0.001, 0.3),
  strings: held([1, 0.45, 0.25, 0.13, 0.07, 0.04], 0.4, 0.002, 0.6),
} satisfies Record<string, Instrument>

export type InstrumentName = keyof typeof INSTRUMENTS
