import { publicView, type AnyRecord } from '../records.ts'
import { Refusal } from '../refusal.ts'
import type { Store } from '../store.ts'
import { pageOf, type List } from './route.ts'

const LINKS = ['payment_intent', 'latest_charge', 'charge', 'product', 'promotion_code', 'source']
const CONTAINERS = ['data', 'discounts']

function expandPath(store: Store, view: unknown, [field, ...rest]: string[]): void {
  if (!field || view === null || typeof view !== 'object') return
  if (Array.isArray(view)) return view.forEach((item) => expandPath(store, item, [field, ...rest]))

  const fields = view as Record<string, unknown>
  const session = store.get('checkout.session', String(fields.id))
  if (session && field === 'line_items') {
    fields[field] = pageOf(structuredClone(session.hidden.lineItems), { limit: 10 })
  } else if (!(field in fields) || ![...LINKS, ...CONTAINERS].includes(field)) {
    throw new Refusal(`This property cannot be expanded (${field}).`, { param: 'expand' })
  }
  const linked = typeof fields[field] === 'string' && store.find(fields[field])
  if (linked) fields[field] = publicView(linked)
  expandPath(store, fields[field], rest)
}

/** The JSON for a response, with the ids that `expand` names replaced by their objects. */
export function expanded(
  store: Store,
  result: AnyRecord | List<{ id: string }>,
  paths: string[],
): string {
  const view =
    result.object === 'list'
      ? { ...result, data: result.data.map((item) => publicView(item as AnyRecord)) }
      : publicView(result)
  for (const path of paths) expandPath(store, view, path.split('.'))
  return JSON.stringify(view)
}
