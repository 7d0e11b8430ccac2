import { pointsToTick, promiseOf } from '../../domain/lyrics-check.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'

/** Held against the brief as it is now, which may have been corrected while the form was open. */
export function requireTicks({ wishes }: Order, ticked: string[] = []): void {
  const open = pointsToTick(wishes).filter(({ key }) => !ticked.includes(key))
  if (open.length === 0) return
  throw new Refusal(400, `Please check and tick: ${open.map(promiseOf).join('; ')}.`, {
    field: 'ticked',
    code: 'not_ticked',
  })
}
