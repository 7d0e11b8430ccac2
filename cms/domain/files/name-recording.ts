export const RECORDING_SECONDS = 15
export const RECORDING_MEGABYTES = 10

export const RECORDING_TOO_LARGE = `A recording must be smaller than ${RECORDING_MEGABYTES}MB.`
export const RECORDING_TOO_LONG = `A recording can be up to ${RECORDING_SECONDS} seconds long.`
