import type { Sound } from '../domain/files/sound.ts'

/** Stands for digital silence, which ffmpeg gives as minus infinity. */
const FLOOR_DB = -120

/** In floating point, since whole numbers would cut off whatever exceeds full scale. */
export const LEVEL_FILTERS =
  'aformat=f=flt,astats=measure_perchannel=Peak_level+RMS_level:measure_overall=none'
export const LOUDNESS_FILTER = 'ebur128=framelog=verbose'

/** The filters report only in ffmpeg's log, and only at this level. */
export const METER_LOG = ['-v', 'info', '-hide_banner', '-nostats']

// Anchored, because the same log also quotes the file's tags.
const CHANNEL =
  /^\[Parsed_astats.*\] Channel: (\d+)\n.*Peak level dB: (\S+)\n.*RMS level dB: (\S+)$/gm
const LOUDNESS = /^ {2}Integrated loudness:\n +I: +(\S+) LUFS$/gm

function decibels(printed: string | undefined): number {
  return printed === '-inf' ? FLOOR_DB : Math.max(FLOOR_DB, Number(printed))
}

/**
 * NaN where the samples are no numbers. A file whose format changes midway gets a report for each
 * part, of which the highest counts.
 */
export function readMeters(log: string): Omit<Sound, 'kbps'> {
  const channels: number[] = []
  let peak = FLOOR_DB
  for (const [, number, highest, average] of log.matchAll(CHANNEL)) {
    const index = Number(number) - 1
    channels[index] = Math.max(channels[index] ?? FLOOR_DB, decibels(average))
    peak = Math.max(peak, decibels(highest))
  }
  const parts = [...log.matchAll(LOUDNESS)].map(([, loudness]) => decibels(loudness))
  return { loudness: Math.max(FLOOR_DB, ...parts), peak, channels }
}
