import type { PayloadRequest, TextField } from 'payload'
import { keyField } from '../song-options/keys.ts'

/** `{{lowest price}}` is a reference of its own. */
const RESERVED = 'lowest'

async function productKeys(req: PayloadRequest): Promise<string[]> {
  const keys = [RESERVED]
  for (const collection of ['packages', 'add-ons'] as const) {
    const all = { collection, select: { key: true }, pagination: false, req } as const
    keys.push(...(await req.payload.find(all)).docs.map(({ key }) => key))
  }
  return keys
}

/** No package shares its key with an add-on, since `{{premium price}}` must mean one thing. */
export function productKeyField(fallback: string): TextField {
  return keyField({ fallback, taken: productKeys })
}
