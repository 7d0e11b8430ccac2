import type { Payload } from 'payload'

const KEY = 'restored'

/** The time that the last restore lost. The database knows nothing of what was done in it. */
export interface LostTime {
  from: string
  until: string
}

/** The statement that records it, for the transaction that puts a backup in place. */
export function markRestore(backedUpAt: string): string {
  const lost: LostTime = { from: new Date(backedUpAt).toJSON(), until: new Date().toJSON() }
  return `insert into public.payload_kv (key, data) values ('${KEY}', '${JSON.stringify(lost)}')
    on conflict (key) do update set data = excluded.data`
}

export function readLostTime(payload: Payload): Promise<LostTime | null> {
  return payload.kv.get<LostTime>(KEY)
}
