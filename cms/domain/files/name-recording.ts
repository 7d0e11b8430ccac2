export const RECORDING_SECONDS = 15
/** A button that is pressed twice records less than this, and no name fits into it. */
export const SHORTEST_RECORDING_SECONDS = 0.5
export const RECORDING_MEGABYTES = 10

export const RECORDING_TOO_LARGE = `A recording must be smaller than ${RECORDING_MEGABYTES}MB.`
export const RECORDING_TOO_SHORT = 'That was too short to hear a name. Please record it again.'
export const RECORDING_TOO_LONG = `A recording can be up to ${RECORDING_SECONDS} seconds long.`
