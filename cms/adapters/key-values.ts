import { payload_kv } from '../db-schema.ts'
import { type Caller, database } from './database.ts'

/** Unlike `payload.kv.set`, this joins the request's transaction. `payload.kv.get` reads it. */
export async function setKeyValue(req: Caller, key: string, data: object): Promise<void> {
  await database(req)
    .insert(payload_kv)
    .values({ key, data })
    .onConflictDoUpdate({ target: payload_kv.key, set: { data } })
}
