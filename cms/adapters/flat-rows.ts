import { getTableColumns, getTableName } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn, PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { DataFromCollectionSlug, DataFromGlobalSlug } from 'payload'
import { type Caller, runPrepared } from './database.ts'

// Payload takes longer to build a query than PostgreSQL takes to run it, and a sale makes dozens.
// These give the same documents as `payload.db`: relations are ids, and no hook or rule applies.

/** Collections with no list, group or draft, so that a document is one row. */
type Flat = 'orders' | 'checkouts' | 'refunds' | 'disputes' | 'offers' | 'mails' | 'users'
type FlatGlobal = 'brand' | 'shop-settings'
type Row<Slug extends Flat> = DataFromCollectionSlug<Slug>
export type RowValues<Slug extends Flat> = Partial<Row<Slug>>

interface Layout {
  table: string
  columns: Record<string, PgColumn>
  /** The columns under their fields' names. */
  fields: string
}

const layouts = new Map<string, Layout>()

function layoutOf({ payload }: Caller, slug: Flat | FlatGlobal): Layout {
  const known = layouts.get(slug)
  if (known) return known
  const table = payload.db.tables[slug.replaceAll('-', '_')] as PgTable
  const columns = getTableColumns(table)
  const fields = Object.entries(columns).map(([field, { name, columnType }]) =>
    columnType.startsWith('PgNumeric')
      ? `"${name}"::float as "${field}"`
      : `"${name}" as "${field}"`,
  )
  const layout = { table: getTableName(table), columns, fields: fields.join() }
  layouts.set(slug, layout)
  return layout
}

async function documents<Document>(
  req: Caller,
  text: string,
  values: unknown[],
): Promise<Document[]> {
  const { rows } = await runPrepared(req, text, values)
  for (const row of rows) {
    for (const field in row) if (row[field] instanceof Date) row[field] = row[field].toISOString()
  }
  return rows as Document[]
}

/** Leaves out what is undefined. A column's name comes from the schema, never from the caller. */
function toCells({ columns }: Layout, fields: object): { names: string[]; values: unknown[] } {
  const cells = { names: [] as string[], values: [] as unknown[] }
  for (const [field, value] of Object.entries(fields) as [string, unknown][]) {
    if (value === undefined) continue
    const column = columns[field]
    if (!column?.columnType) throw new Error(`There is no column for "${field}"`)
    cells.names.push(`"${column.name}"`)
    cells.values.push(column.dataType === 'json' && value !== null ? JSON.stringify(value) : value)
  }
  return cells
}

function equations(names: string[]): string[] {
  return names.map((name, index) => `${name} = $${index + 1}`)
}

/** Those with exactly these values, oldest first. `lock` holds them until the transaction ends. */
export function findRows<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  wanted: RowValues<Slug>,
  { lock = false } = {},
): Promise<Row<Slug>[]> {
  if (Object.values(wanted).includes(undefined)) throw new Error('A value to find is missing')
  const layout = layoutOf(req, slug)
  const { names, values } = toCells(layout, wanted)
  // NO KEY lets others insert rows that refer to these, which would otherwise deadlock.
  const text = `select ${layout.fields} from ${layout.table} where ${equations(names).join(' and ')}
    order by created_at ${lock ? 'for no key update' : ''}`
  return documents(req, text, values)
}

export async function addRow<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  fields: RowValues<Slug>,
): Promise<Row<Slug>> {
  const layout = layoutOf(req, slug)
  const now = new Date().toISOString()
  const { names, values } = toCells(layout, { createdAt: now, updatedAt: now, ...fields })
  const text = `insert into ${layout.table} (${names.join()})
    values (${names.map((_, index) => `$${index + 1}`).join()}) returning ${layout.fields}`
  const [row] = await documents<Row<Slug>>(req, text, values)
  return row as Row<Slug>
}

/** Writes only the given fields, and gives the document as it is now. */
export async function changeRow<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  row: Row<Slug>,
  changes: RowValues<Slug>,
): Promise<Row<Slug>> {
  const layout = layoutOf(req, slug)
  const changed = { ...changes, updatedAt: new Date().toISOString() }
  const { names, values } = toCells(layout, changed)
  const text = `update ${layout.table} set ${equations(names).join()} where id = $${names.length + 1}`
  await runPrepared(req, text, [...values, row.id])
  return { ...row, ...changed }
}

/** Gives a new shop the global's one row, with every field at its default. */
export async function addGlobal(req: Caller, slug: FlatGlobal): Promise<void> {
  const { table } = layoutOf(req, slug)
  await runPrepared(req, `insert into ${table} (created_at, updated_at) values (now(), now())`, [])
}

export async function readGlobal<Slug extends FlatGlobal>(
  req: Caller,
  slug: Slug,
): Promise<DataFromGlobalSlug<Slug>> {
  const { fields, table } = layoutOf(req, slug)
  const [row] = await documents<DataFromGlobalSlug<Slug>>(req, `select ${fields} from ${table}`, [])
  if (!row) throw new Error(`The global "${slug}" has no row`)
  return row
}
