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
