import type { PayloadRequest } from 'payload'

const KEY = 'demo-content'

/** How far the demo content has come in this database. */
export interface Progress {
  stage: 'adding' | 'added' | 'removed'
  /** The profile of the demo's artist login. */
  artistId?: string
}

export function readProgress(req: PayloadRequest): Promise<Progress | null> {
  return req.payload.kv.get<Progress>(KEY)
}

/** Unlike `payload.kv.set`, this joins the request's transaction. */
export async function saveProgress(req: PayloadRequest, progress: Progress): Promise<void> {
  await req.payload.db.upsert({
    collection: 'payload-kv',
    where: { key: { equals: KEY } },
    data: { key: KEY, data: progress },
    req,
  })
}
