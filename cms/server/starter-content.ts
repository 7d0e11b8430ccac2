import { createLocalReq, type Payload } from 'payload'
import { setKeyValue } from '../adapters/key-values.ts'
import type { Feature } from '../http/feature.ts'
import { inTransaction } from '../http/transaction.ts'

const FIRST = 'starter-content'

/** Adds what this database has not had yet. Whatever staff delete afterwards stays deleted. */
export async function addStarterContent(payload: Payload, features: Feature[]): Promise<void> {
  const had = new Set(await payload.kv.keys())
  const due = features
    .flatMap(({ addStarterContent: first, laterStarterContent = {} }) => [
      ...(first ? [{ key: FIRST, add: first }] : []),
      ...Object.entries(laterStarterContent).map(([name, add]) => ({
        key: `${FIRST}:${name}`,
        add,
      })),
    ])
    .filter(({ key }) => !had.has(key))
  if (due.length === 0) return
  await inTransaction(await createLocalReq({}, payload), async (req) => {
    for (const { add } of due) await add(req)
    for (const key of new Set(due.map((each) => each.key)))
      await setKeyValue(req, key, { added: true })
  })
}
