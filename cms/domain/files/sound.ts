import { formatClock } from '../values/clock.ts'
import { formatRange, type Range } from '../values/range.ts'

/** What is measured of an uploaded file. */
export interface Sound {
  /** Over the whole file, in LUFS. The scale ends at -70. */
  loudness: number
  /** The highest sample, in dB. Full scale is 0, and a floating-point file can exceed it. */
  peak: number
  /** The average level of each channel, in dB. */
  channels: number[]
  /** Null for a lossless file. */
  kbps: number | null
}

interface MeasuredFile {
  extension: string
  seconds: number
  sound: Sound
}

/** The bit rate of the MP3 that customers are promised. */
export const SONG_KBPS = 320
/** An MP3's average can fall a little short of what it was set to. AAC needs fewer bits. */
const LOW_KBPS = { mp3: 310, other: 192 }
const SILENT_DB = -60
const QUIET_LUFS = -30
const DEAD_CHANNEL_DB = 40
/** Loud masters decode a little over full scale without harm. */
const CLIPPING_DB = 1
/** Of the package's shortest and longest length. An extra verse must fit. */
const FAR_LENGTH = { below: 0.75, above: 1.5 }
const REFUSED_SILENCE_SECONDS = 10
/** Loudness is measured in blocks of this length. */
const BLOCK_SECONDS = 0.4

export const NO_SOUND = 'This file has no sound. Please play it, and export it again.'

function isSilent({ seconds, sound }: MeasuredFile): boolean {
  return sound.peak <= SILENT_DB || (seconds > BLOCK_SECONDS && sound.loudness <= SILENT_DB)
}

export function isRefusedAsSilent(file: MeasuredFile): boolean {
  return file.seconds >= REFUSED_SILENCE_SECONDS && isSilent(file)
}

function levelNotes(file: MeasuredFile): (string | false)[] {
  if (isSilent(file)) return ['The file has no sound.']
  const { loudness, peak, channels } = file.sound
  const [left = 0, right = 0] = channels
  const isOneSided = channels.length === 2 && Math.abs(left - right) > DEAD_CHANNEL_DB
  const outcome =
    file.extension === 'mp3'
      ? 'It may distort.'
      : 'The MP3 is turned down to fit, but the original may distort.'
  return [
    isOneSided && `The ${left < right ? 'left' : 'right'} channel is silent.`,
    file.seconds > BLOCK_SECONDS && loudness < QUIET_LUFS && `It is very quiet: ${loudness} LUFS.`,
    peak > CLIPPING_DB && `It peaks ${peak.toFixed(1)} dB over full scale. ${outcome}`,
  ]
}

/** What a person should look into before or after the file goes out. None of it refuses a file. */
export function soundNotes(file: MeasuredFile, minutes: Range): string[] {
  const { extension, seconds, sound } = file
  const isThin = sound.kbps !== null && sound.kbps < LOW_KBPS[extension === 'mp3' ? 'mp3' : 'other']
  const isFar =
    seconds < minutes.min * 60 * FAR_LENGTH.below || seconds > minutes.max * 60 * FAR_LENGTH.above
  return [
    isThin &&
      `The bit rate is only ${sound.kbps} kbps, and customers are promised ${SONG_KBPS}. A WAV is best.`,
    ...levelNotes(file),
    isFar &&
      `The length is ${formatClock(seconds)}, and the package promises ${formatRange(minutes)} minutes.`,
  ].filter((note) => note !== false)
}

/** `-14.2 LUFS, peak -1.0 dB, 320 kbps` */
export function formatSound({ loudness, peak, kbps }: Sound): string {
  const rate = kbps === null ? 'lossless' : `${kbps} kbps`
  return `${loudness.toFixed(1)} LUFS, peak ${peak.toFixed(1)} dB, ${rate}`
}
