import { inspect } from 'node:util'
import { PlainError } from '../adapters/plain-error.ts'
import { SettingsError } from '../adapters/settings.ts'

/** A sentence for what the operator can mend; the whole trace for what must be a bug. */
export function describeFailure(error: unknown): string {
  if (error instanceof PlainError || error instanceof SettingsError) return error.message
  // By name: importing the class would load Payload for every command.
  if (error instanceof Error && error.name === 'Refusal') return error.message
  const isBadArgument =
    error instanceof Error && 'code' in error && `${error.code}`.startsWith('ERR_PARSE_ARGS')
  return isBadArgument ? error.message : inspect(error)
}
