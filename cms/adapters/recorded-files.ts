import type { SanitizedConfig } from 'payload'
import pg from 'pg'
import type { StoredFile } from './file-store.ts'

export interface RecordedFile extends StoredFile {
  mimeType: string
}

/** The table of each upload collection, with the prefix of each of its sets of file columns. */
function fileColumns({ collections }: SanitizedConfig): { slug: string; prefix: string }[] {
  return collections
    .filter(({ upload }) => upload)
    .flatMap(({ slug, upload }) => {
      const sizes = (upload.imageSizes ?? []).map(({ name }) => `sizes_${name}_`)
      return ['', ...sizes].map((prefix) => ({ slug, prefix }))
    })
}

/**
 * Every file that a row names, image sizes included. A backup may read a database that has not
 * been migrated yet, so this is plain SQL, and skips the columns that the database lacks.
 */
export async function recordedFiles(
  config: SanitizedConfig,
  database: pg.Pool | pg.Client,
): Promise<RecordedFile[]> {
  const { rows: present } = await database.query<{ name: string }>(
    `select table_name || '.' || column_name as name from information_schema.columns
      where table_schema = 'public'`,
  )
  const selects = fileColumns(config).flatMap(({ slug, prefix }) => {
    const table = slug.replaceAll('-', '_')
    if (!present.some(({ name }) => name === `${table}.${prefix}filename`)) return []
    const filename = pg.escapeIdentifier(`${prefix}filename`)
    return `select ${pg.escapeLiteral(slug)} as collection, ${filename} as filename,
      ${pg.escapeIdentifier(`${prefix}mime_type`)} as "mimeType"
      from ${pg.escapeIdentifier(table)} where ${filename} is not null`
  })
  return (await database.query<RecordedFile>(selects.join(' union '))).rows
}
