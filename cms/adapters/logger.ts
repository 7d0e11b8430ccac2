import { pino, type Logger } from 'pino'
import { settings } from './settings.ts'

interface LoggedError {
  type: string
  message: string
  code?: unknown
  stack?: string
  cause?: LoggedError
}

/** Errors carry what was being saved: a failed query lists its values, stories included. */
export function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: 'Not an Error' }
  return {
    type: error.name,
    message: error.message.split('\nparams:')[0]?.slice(0, 500) ?? '',
    code: 'code' in error ? error.code : undefined,
    stack: error.stack
      ?.split('\n')
      .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line))
      .join('\n'),
    cause: error.cause && depth < 3 ? describeError(error.cause, depth + 1) : undefined,
  }
}

let current: Logger | undefined

/** One JSON line per entry, on standard output. Give it a message of your own with every error. */
export function logger(): Logger {
  return (current ??= pino({
    level: settings().logLevel,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error: unknown) => describeError(error) },
    hooks: {
      // Given no message, pino would take the error's own, unfiltered.
      logMethod([first, ...rest], log) {
        const bare = typeof first === 'object' && first !== null && rest.length === 0
        if (bare && !('msg' in first)) log.call(this, first, 'Unexpected error')
        else log.call(this, first, ...rest)
      },
    },
  }))
}
