/** A failure that its message explains in full, so the command line prints no stack trace. */
export class PlainError extends Error {}
