import type { DataFromCollectionSlug, PayloadRequest } from 'payload'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { themeOf } from '../../../domain/catalogue/occasions.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import type { SongOptions } from '../../../domain/site/snapshot.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { describeOccasion } from './describe-occasion.ts'
import type { OptionList } from './option-rows.ts'
import { keysOnShow } from './option-uses.ts'

type Row<List extends OptionList> = DataFromCollectionSlug<List> & { onSale: boolean }

/** In the order that staff gave them, then "Other", then those that are not on sale. */
async function readList<List extends OptionList>(
  req: PayloadRequest,
  list: List,
  withWithdrawn: boolean,
): Promise<Row<List>[]> {
  const published = await findForSite(req, list, { sort: '_order' })
  const rows = published.map((row) => ({ ...row, onSale: Boolean(row.active) }))
  if (withWithdrawn) {
    const keys = (await keysOnShow(req, list)).filter((key) => !rows.some((row) => row.key === key))
    const where = { key: { in: keys } }
    if (keys.length > 0) {
      const { docs } = await req.payload.find({ collection: list, where, pagination: false, req })
      rows.push(...docs.map((row) => ({ ...(row as DataFromCollectionSlug<List>), onSale: false })))
    }
  }
  const rank = ({ key, onSale }: Row<List>): number => (onSale ? Number(key === OTHER) : 2)
  return rows.sort((one, other) => rank(one) - rank(other))
}

/** `withWithdrawn` adds the unpublished rows that a sample, a review or an artist still names. */
export async function readOptions(
  req: PayloadRequest,
  { withWithdrawn = false } = {},
): Promise<SongOptions> {
  const occasions = await readList(req, 'occasions', withWithdrawn)
  const genres = await readList(req, 'genres', withWithdrawn)
  const moods = await readList(req, 'moods', withWithdrawn)
  return {
    occasions: occasions.map((row) => ({ ...describeOccasion(row), onSale: row.onSale })),
    genres: genres.map(({ key, name, hint, onSale }) => ({
      key,
      name,
      hint: hint || 'Played the way they love it',
      onSale,
    })),
    moods: moods.map(({ key, name, onSale }) => ({ key, name, onSale })),
  }
}

const onSale = <Option extends { onSale: boolean }>(rows: Option[]): Option[] =>
  rows.filter((row) => row.onSale)

/** The catalogue's part of them. */
export async function optionsOnSale(req: PayloadRequest): Promise<Pick<Catalogue, OptionList>> {
  const { occasions, genres, moods } = await readOptions(req)
  return {
    occasions: onSale(occasions).map(({ hint, sleeveTitle, story, season, ...rest }) => ({
      ...themeOf(rest),
      hint,
      sleeveTitle,
      story,
      season,
    })),
    genres: onSale(genres).map(({ key, name, hint }) => ({ key, name, hint })),
    moods: onSale(moods).map(({ key, name }) => ({ key, name })),
  }
}
