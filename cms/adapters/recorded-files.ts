import pg from 'pg'
import type { StoredFile } from './file-store.ts'

export interface RecordedFile extends StoredFile {
  mimeType: string
}

/**
 * Every file that a row names, image sizes included. It goes by the columns that Payload gives an
 * upload collection, so it needs no list of them and works on a database of any earlier version.
 */
export async function recordedFiles(database: pg.Pool | pg.Client): Promise<RecordedFile[]> {
  const { rows: columns } = await database.query<{ owner: string; prefix: string }>(`
    select table_name as owner, replace(column_name, 'filename', '') as prefix
    from information_schema.columns
    where table_schema = 'public' and column_name ~ '^(sizes_.+_)?filename$' and table_name in (
      select table_name from information_schema.columns
      where table_schema = 'public' and column_name = 'thumbnail_u_r_l')`)
  if (columns.length === 0) return []

  const selects = columns.map(({ owner, prefix }) => {
    const filename = pg.escapeIdentifier(`${prefix}filename`)
    return `select ${pg.escapeLiteral(owner.replaceAll('_', '-'))} as collection, ${filename} as filename,
      ${pg.escapeIdentifier(`${prefix}mime_type`)} as "mimeType"
      from ${pg.escapeIdentifier(owner)} where ${filename} is not null`
  })
  return (await database.query<RecordedFile>(selects.join(' union '))).rows
}
