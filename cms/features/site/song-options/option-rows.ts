import type { PayloadRequest } from 'payload'
import type { Names, SongOption } from '../../../domain/catalogue/song-options.ts'
import { namesOf } from '../../../domain/catalogue/song-options.ts'

export const NOUNS = { occasions: 'occasion', genres: 'genre', moods: 'mood' }
export type OptionList = keyof typeof NOUNS

export interface OptionRow extends SongOption {
  id: string
  published: boolean
  onSale: boolean
}

/** Every row of a list in its order, under the name that it was last published with. */
export async function optionRows(
  req: Pick<PayloadRequest, 'payload'>,
  collection: OptionList,
): Promise<OptionRow[]> {
  const { docs } = await req.payload.find({
    collection,
    select: { key: true, name: true, active: true, _status: true },
    sort: '_order',
    pagination: false,
    req,
  })
  return docs.map(({ id, key, name, active, _status }) => {
    const published = _status === 'published'
    return { id, key, name, published, onSale: published && Boolean(active) }
  })
}

/** What someone may choose: all that is on sale, and whatever they have already. */
export async function offeredNames(
  req: PayloadRequest,
  list: OptionList,
  held: string[] = [],
): Promise<Names> {
  const rows = await optionRows(req, list)
  return namesOf(rows.filter(({ key, onSale }) => onSale || held.includes(key)))
}

/** Retired ones too, since an unfinished song may still name them. */
export async function quietOccasions(req: PayloadRequest): Promise<string[]> {
  const { docs } = await req.payload.find({
    collection: 'occasions',
    where: { quiet: { equals: true } },
    select: { key: true },
    pagination: false,
    req,
  })
  return docs.map(({ key }) => key)
}
