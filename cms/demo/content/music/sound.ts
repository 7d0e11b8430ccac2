/** Enough for soft instruments, and a quarter less work than CD quality. */
export const SAMPLE_RATE = 32_000

export interface Stereo {
  left: Float32Array
  right: Float32Array
}

export function silence(seconds: number): Float32Array {
  return new Float32Array(Math.ceil(seconds * SAMPLE_RATE))
}

/** Fades both ends to zero in place: a sound that starts or stops abruptly clicks. */
export function fade(sound: Float32Array, inSeconds: number, outSeconds: number): Float32Array {
  const rise = Math.min(sound.length, Math.ceil(inSeconds * SAMPLE_RATE))
  const fall = Math.min(sound.length, Math.ceil(outSeconds * SAMPLE_RATE))
  for (let i = 0; i < rise; i++) sound[i] = (sound[i] ?? 0) * (i / rise)
  for (let i = 0; i < fall; i++) {
    const at = sound.length - 1 - i
    sound[at] = (sound[at] ?? 0) * (i / fall) ** 2
  }
  return sound
}

export function addInto(mix: Float32Array, sound: Float32Array, gain: number, offset = 0): void {
  const length = Math.min(sound.length, mix.length - offset)
  for (let i = 0; i < length; i++) mix[offset + i] = (mix[offset + i] ?? 0) + (sound[i] ?? 0) * gain
}

export function peakOf(sound: Float32Array): number {
  let peak = 0
  for (let i = 0; i < sound.length; i++) peak = Math.max(peak, Math.abs(sound[i] ?? 0))
  return peak
}

/** Root mean square of the stretches in which something sounds. */
export function loudnessOf(sound: Float32Array): number {
  let energy = 0
  let sounding = 0
  for (let i = 0; i < sound.length; i++) {
    const value = sound[i] ?? 0
    energy += value * value
    if (value !== 0) sounding++
  }
  return sounding ? Math.sqrt(energy / sounding) : 0
}

/** A 16-bit stereo WAV file. */
export function toWav({ left, right }: Stereo): Buffer {
  const samples = new Int16Array(left.length * 2)
  for (let i = 0; i < left.length; i++) {
    samples[2 * i] = (left[i] ?? 0) * 32_767
    samples[2 * i + 1] = (right[i] ?? 0) * 32_767
  }
  const header = Buffer.alloc(44)
  header.write('RIFF', 0)
  header.writeUInt32LE(36 + samples.byteLength, 4)
  header.write('WAVEfmt ', 8)
  header.writeUInt32LE(16, 16) // length of the format block
  header.writeUInt16LE(1, 20) // uncompressed
  header.writeUInt16LE(2, 22) // channels
  header.writeUInt32LE(SAMPLE_RATE, 24)
  header.writeUInt32LE(SAMPLE_RATE * 4, 28) // bytes per second
  header.writeUInt16LE(4, 32) // bytes per frame
  header.writeUInt16LE(16, 34) // bits per sample
  header.write('data', 36)
  header.writeUInt32LE(samples.byteLength, 40)
  return Buffer.concat([header, new Uint8Array(samples.buffer)])
}
