/** A button that is pressed twice records less than this, and no word fits into it. */
export const SHORTEST_RECORDING_SECONDS = 0.5
export const RECORDING_MEGABYTES = 10
export const RECORDING_TOO_LARGE = `A recording must be smaller than ${RECORDING_MEGABYTES}MB.`

/** One use of a customer's voice: how long it may be, and the words for its refusals. */
export interface RecordingKind {
  seconds: number
  tooShort: string
  tooLong: string
}

export function recordingKind(seconds: number, what: string): RecordingKind {
  return {
    seconds,
    tooShort: `That was too short to hear ${what}. Please record it again.`,
    tooLong: `A recording can be up to ${seconds} seconds long.`,
  }
}

export const NAME_RECORDING = recordingKind(15, 'a name')
