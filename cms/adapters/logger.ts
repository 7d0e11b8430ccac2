import { AsyncLocalStorage } from 'node:async_hooks'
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
function withoutValues({ name, message }: Error): string {
  if (name === 'SyntaxError' && message.includes('JSON')) return 'Not valid JSON'
  const [own = ''] = message.split('\nparams:')
  // PostgreSQL quotes a value that it cannot read.
  return own.replace(/(^invalid input [^:]*|out of range): ".*/s, '$1').slice(0, 500)
}

/** Payload logs its refusals as errors, so anyone could fill the log. */
function isRefusal(entry: unknown): boolean {
  const { err } = (entry ?? {}) as { err?: { isOperational?: boolean; status?: number } }
  return Boolean(err?.isOperational) && Number(err?.status) < 500
}

export function describeError(error: unknown, depth = 0): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: 'Not an Error' }
  return {
    type: error.name,
    message: withoutValues(error),
    code: 'code' in error ? error.code : undefined,
    stack: error.stack
      ?.split('\n')
      .filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line))
      .join('\n'),
    cause: error.cause && depth < 3 ? describeError(error.cause, depth + 1) : undefined,
  }
}

/** The id of the request being served, which every entry made for it carries. */
export const requestIds = new AsyncLocalStorage<string>()

let current: Logger | undefined

/** One JSON line per entry, on standard output. Give it a message of your own with every error. */
export function logger(): Logger {
  return (current ??= pino({
    level: settings().logLevel,
    base: undefined,
    mixin: () => ({ requestId: requestIds.getStore() }),
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: (error: unknown) => describeError(error) },
    hooks: {
      // Given no message, pino would take the error's own, unfiltered.
      logMethod([first, ...rest], log) {
        if (rest.length === 0 && isRefusal(first)) return
        const bare = typeof first === 'object' && first !== null && rest.length === 0
        if (bare && !('msg' in first)) log.call(this, first, 'Unexpected error')
        else log.call(this, first, ...rest)
      },
    },
  }))
}
