import * as z from 'zod/mini'

/** The query of a list that has pages. */
export const pageQuery = z.object({
  page: z._default(z.pipe(z.coerce.number(), z.int().check(z.positive())), 1),
})

/** A page beyond the last is the last, since a list can shrink while someone reads it. */
export function pageOf(
  count: number,
  size: number,
  wanted: number,
): { page: number; totalPages: number } {
  const totalPages = Math.max(1, Math.ceil(count / size))
  return { page: Math.min(wanted, totalPages), totalPages }
}
