import type { PayloadRequest } from 'payload'
import { DRAFT_OCCASIONS } from './draft-occasions.ts'
import { GENRES, MOODS } from './genres-and-moods.ts'
import { OCCASIONS } from './occasions.ts'

export async function addStarterOptions(req: PayloadRequest): Promise<void> {
  const { payload } = req
  for (const data of OCCASIONS) await payload.create({ collection: 'occasions', data, req })
  for (const data of DRAFT_OCCASIONS)
    await payload.create({ collection: 'occasions', data, draft: true, req })
  for (const data of GENRES) await payload.create({ collection: 'genres', data, req })
  for (const data of MOODS) await payload.create({ collection: 'moods', data, req })
}
