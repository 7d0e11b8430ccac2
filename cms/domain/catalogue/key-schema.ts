import * as z from 'zod/mini'
import { KEY_MAX } from './song-options.ts'

/** What could be the key of a package, an occasion or a genre. The catalogue says whether it is. */
export function keySchema(message?: string): z.ZodMiniString<string> {
  return z.string(message).check(z.minLength(1, message), z.maxLength(KEY_MAX, message))
}
