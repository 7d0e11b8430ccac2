import * as z from 'zod'
import { Refusal } from '../refusal.ts'

// Stripe's requests are forms, so every value arrives as text.
export const integer = z.string().regex(/^\d+$/, 'must be a whole number').transform(Number)
export const boolean = z.enum(['true', 'false']).transform((value) => value === 'true')
export const text = z.string().min(1, 'must not be empty').max(5000)
export const currency = z.string().regex(/^[a-z]{3}$/, 'must be a three-letter currency code')
export const amount = integer.pipe(z.number().max(99_999_999))

export const taxBehavior = z.enum(['inclusive', 'exclusive', 'unspecified'])

export const metadata = z
  .record(z.string().regex(/^[^[\]]{1,40}$/), z.string().max(500))
  .refine((pairs) => Object.keys(pairs).length <= 50, 'may have at most 50 keys')

export const paging = {
  limit: integer.pipe(z.number().min(1).max(100)).default(10),
  starting_after: text.optional(),
}

export const createdRange = z.strictObject({ gte: integer, lte: integer }).partial().optional()

function nameOf(path: PropertyKey[]): string {
  return path.map((part, index) => (index ? `[${String(part)}]` : String(part))).join('')
}

/** Refuses what Stripe would, and also any parameter that the simulator does not act on. */
export function readParameters<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
): z.output<Schema> {
  const result = schema.safeParse(given, { reportInput: true })
  if (result.success) return result.data

  const [issue] = result.error.issues
  if (issue?.code === 'unrecognized_keys') {
    const param = nameOf([...issue.path, ...issue.keys.slice(0, 1)])
    throw new Refusal(`Received unknown parameter: ${param}`, { code: 'parameter_unknown', param })
  }
  const param = nameOf(issue?.path ?? [])
  throw issue?.input === undefined
    ? new Refusal(`Missing required param: ${param}.`, { code: 'parameter_missing', param })
    : new Refusal(`Invalid ${param}: ${issue.message}`, { param })
}
