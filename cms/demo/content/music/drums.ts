import { ring } from './instruments.ts'
import { seededRandom } from './random.ts'
import { fade, SAMPLE_RATE, silence } from './sound.ts'

/** Dying noise, kept roughly between two frequencies. */
function hiss(level: number, low: number, high: number, decay: number): Float32Array {
  const random = seededRandom('hiss')
  const follow = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE)
  let dull = 0
  let bright = 0
  return silence(6 / decay).map((_, i) => {
    bright += follow(high) * (random() * 2 - 1 - bright)
    dull += follow(low) * (bright - dull)
    return (bright - dull) * level * Math.exp((-decay * i) / SAMPLE_RATE)
  })
}

function kick(): Float32Array {
  let phase = 0
  return silence(0.3).map((_, i) => {
    const time = i / SAMPLE_RATE
    phase += (2 * Math.PI * (52 + 85 * Math.exp(-38 * time))) / SAMPLE_RATE
    return Math.sin(phase) * Math.exp(-14 * time)
  })
}

// prettier-ignore
export const DRUMS = {
  kick: () => fade(kick(), 0.002, 0.05),
  snare: () => fade(ring(hiss(1.1, 900, 6000, 22), 185, [[1, 0.4, 30], [1.8, 0.2, 40]]), 0.001, 0.03),
  brush: () => fade(hiss(0.7, 1200, 5000, 16), 0.012, 0.05),
  rim: () => fade(ring(hiss(0.2, 1500, 6000, 60), 440, [[1, 0.3, 70], [3.7, 0.25, 90]]), 0.001, 0.02),
  hat: () => fade(hiss(0.7, 7000, 14_000, 60), 0.001, 0.02),
  shaker: () => fade(hiss(0.7, 5000, 10_000, 45), 0.014, 0.02),
  conga: () => fade(ring(silence(0.3), 205, [[1, 0.45, 20], [1.6, 0.18, 35]]), 0.002, 0.05),
} satisfies Record<string, () => Float32Array>

export type DrumName = keyof typeof DRUMS
