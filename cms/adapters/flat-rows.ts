import { sql } from '@payloadcms/db-postgres'
import { getTableColumns, getTableName, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn, PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { DataFromCollectionSlug } from 'payload'
import { query, type Caller } from './database.ts'

// Payload takes longer to build a query than PostgreSQL takes to run it, and a sale makes dozens.
// These give the same documents as `payload.db`: relations are ids, and no hook or rule applies.

/** Collections with no list, group or draft, so that a document is one row. */
type Flat = 'orders' | 'checkouts' | 'refunds' | 'disputes' | 'offers' | 'mails' | 'users'
type Row<Slug extends Flat> = DataFromCollectionSlug<Slug>
export type RowValues<Slug extends Flat> = Partial<Row<Slug>>

interface Layout {
  table: SQL
  columns: Record<string, PgColumn>
  fields: SQL
}

const layouts = new Map<Flat, Layout>()

function layoutOf({ payload }: Caller, slug: Flat): Layout {
  const known = layouts.get(slug)
  if (known) return known
  const table = payload.db.tables[slug] as PgTable
  const columns = getTableColumns(table)
  const fields = Object.entries(columns).map(([field, { name }]) => `"${name}" as "${field}"`)
  const layout = { table: sql.raw(getTableName(table)), columns, fields: sql.raw(fields.join()) }
  layouts.set(slug, layout)
  return layout
}

function toDocument<Document>({ columns }: Layout, row: Record<string, unknown>): Document {
  for (const [field, value] of Object.entries(row)) {
    if (value === null) continue
    const type = columns[field]?.columnType ?? ''
    if (type.startsWith('PgTimestamp')) row[field] = new Date(value as string).toISOString()
    if (type.startsWith('PgNumeric')) row[field] = Number(value)
  }
  return row as Document
}

/** Leaves out what is undefined. */
function toCells({ columns }: Layout, values: object): { name: SQL; value: unknown }[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]: [string, unknown]) => {
      const column = columns[field]
      if (!column) throw new Error(`There is no column for "${field}"`)
      const isJson = column.dataType === 'json' && value !== null
      return { name: sql.raw(`"${column.name}"`), value: isJson ? JSON.stringify(value) : value }
    })
}

function equations(layout: Layout, values: object, between: SQL): SQL {
  const each = toCells(layout, values).map(({ name, value }) => sql`${name} = ${value}`)
  return sql.join(each, between)
}

/** Those with exactly these values, oldest first. `lock` holds them until the transaction ends. */
export async function findRows<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  values: RowValues<Slug>,
  { lock = false } = {},
): Promise<Row<Slug>[]> {
  if (Object.values(values).includes(undefined)) throw new Error('A value to find is missing')
  const layout = layoutOf(req, slug)
  // NO KEY lets others insert rows that refer to these, which would otherwise deadlock.
  const rows = await query<Record<string, unknown>>(
    req,
    sql`select ${layout.fields} from ${layout.table} where ${equations(layout, values, sql` and `)}
      order by created_at ${sql.raw(lock ? 'for no key update' : '')}`,
  )
  return rows.map((row) => toDocument(layout, row))
}

export async function addRow<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  values: RowValues<Slug>,
): Promise<Row<Slug>> {
  const layout = layoutOf(req, slug)
  const now = new Date().toISOString()
  const cells = toCells(layout, { createdAt: now, updatedAt: now, ...values })
  const [row = {}] = await query<Record<string, unknown>>(
    req,
    sql`insert into ${layout.table} ${cells.map(({ name }) => name)}
      values ${cells.map(({ value }) => value)} returning ${layout.fields}`,
  )
  return toDocument(layout, row)
}

/** Writes only the given fields, and gives the document as it is now. */
export async function changeRow<Slug extends Flat>(
  req: Caller,
  slug: Slug,
  row: Row<Slug>,
  changes: RowValues<Slug>,
): Promise<Row<Slug>> {
  const layout = layoutOf(req, slug)
  const values = { ...changes, updatedAt: new Date().toISOString() }
  await query(
    req,
    sql`update ${layout.table} set ${equations(layout, values, sql`, `)} where id = ${row.id}`,
  )
  return { ...row, ...values }
}
