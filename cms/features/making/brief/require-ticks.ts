import { untickedProblem } from '../../../domain/brief/lyrics-check.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'

/** Held against the brief as it is now, which may have been corrected while the form was open. */
export function requireTicks({ wishes }: Order, ticked: unknown): void {
  const problem = untickedProblem(wishes, Array.isArray(ticked) ? ticked : [])
  if (problem) throw new Refusal(400, problem, { field: 'ticked' })
}
