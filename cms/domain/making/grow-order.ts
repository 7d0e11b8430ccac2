import type { OrderLine, OrderTerms } from '../catalogue/quote.ts'
import type { HeldPackage } from './addition.ts'
import { packageOf } from './plan-addition.ts'

interface Included {
  package: string
  addOns: string[]
  lines: OrderLine[]
  terms: OrderTerms
}

interface Change {
  package?: HeldPackage
  add?: OrderLine[]
  remove?: OrderLine[]
}

/** What an order includes once it has another package, or more or fewer add-ons. Its date is not touched. */
export function includedAfter(
  order: Included,
  { add = [], remove = [], ...change }: Change,
): Included {
  const held = change.package ?? packageOf(order)
  const stays = (line: OrderLine): boolean =>
    line.kind !== 'package' &&
    !remove.some(({ key, kind }) => key === line.key && kind === line.kind)
  const others = [...order.lines.filter(stays), ...add]
  const has = (wanted: OrderLine['kind']): boolean => others.some(({ kind }) => kind === wanted)
  return {
    package: held.line.key,
    addOns: others.filter(({ kind }) => kind !== 'artist').map(({ key }) => key),
    lines: [held.line, ...others],
    terms: {
      ...order.terms,
      ...held.terms,
      rush: has('rush'),
      needsShipping: held.terms.includesCd || has('print'),
    },
  }
}
