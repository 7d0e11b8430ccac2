import { isDeepStrictEqual } from 'node:util'
import type { CollectionBeforeOperationHook } from 'payload'
import { supportDesk } from '../../../access/rules.ts'
import { isId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { readOrder } from './order-store.ts'

const MAY_DIFFER = ['notes', 'updatedAt', 'songUrl']

/** Payload would drop a field that nobody may write without a word, and respond with 200. */
export const refuseTypedChanges: CollectionBeforeOperationHook = async ({
  args,
  operation,
  req,
}) => {
  if (operation !== 'update' || !('id' in args) || !isId(args.id) || !supportDesk({ req })) return
  // Payload's own form sends back every field as it was when the page was opened.
  if (req.headers.get('content-type')?.startsWith('multipart/form-data')) return
  const order = await readOrder(req, args.id)
  const sent = (args.data ?? {}) as Record<string, { id?: string } | null>
  for (const [field, value] of Object.entries(sent)) {
    if (MAY_DIFFER.includes(field) || !Object.hasOwn(order, field)) continue
    if (isDeepStrictEqual(value?.id ?? value, order[field as keyof Order])) continue
    const message = `Only an order's notes can be edited. "${field}" changes through its actions, such as starting, delivering or cancelling it.`
    throw new Refusal(400, message, { field })
  }
}
