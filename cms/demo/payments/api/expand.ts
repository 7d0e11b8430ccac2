import { publicView, type AnyRecord } from '../records.ts'
import { Refusal } from '../refusal.ts'
import type { Store } from '../store.ts'
import { pageOf, type List } from './route.ts'

const LINKS = ['payment_intent', 'latest_charge', 'charge', 'product', 'promotion_code', 'source']
const CONTAINERS = ['data', 'discounts', 'taxes']

/** A line item shows its taxes only if they are asked for. */
function viewOf(item: { id: string }, wantsTaxes: boolean): Record<string, unknown> {
  return { ...publicView(item as AnyRecord), ...(!wantsTaxes && { taxes: undefined }) }
}

function expandPath(
  store: Store,
  view: unknown,
  [field, ...rest]: string[],
  wantsTaxes: boolean,
): void {
  if (!field || view === null || typeof view !== 'object') return
  if (Array.isArray(view))
    return view.forEach((item) => expandPath(store, item, [field, ...rest], wantsTaxes))

  const fields = view as Record<string, unknown>
  const session = store.get('checkout.session', String(fields.id))
  if (session && field === 'line_items') {
    const page = pageOf(session.hidden.lineItems, { limit: 10 })
    fields[field] ??= { ...page, data: page.data.map((item) => viewOf(item, wantsTaxes)) }
  } else if (!(field in fields) || ![...LINKS, ...CONTAINERS].includes(field)) {
    throw new Refusal(`This property cannot be expanded (${field}).`, { param: 'expand' })
  }
  const linked = typeof fields[field] === 'string' && store.find(fields[field])
  if (linked) fields[field] = publicView(linked)
  expandPath(store, fields[field], rest, wantsTaxes)
}

/** The JSON for a response, with the ids that `expand` names replaced by their objects. */
export function expanded(
  store: Store,
  result: AnyRecord | List<{ id: string }>,
  paths: string[],
): string {
  const wantsTaxes = paths.some((path) => path.endsWith('data.taxes'))
  const view =
    result.object === 'list'
      ? { ...result, data: result.data.map((item) => viewOf(item, wantsTaxes)) }
      : publicView(result)
  for (const path of paths) expandPath(store, view, path.split('.'), wantsTaxes)
  return JSON.stringify(view)
}
