import { mkdtempDisposable, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { Payload } from 'payload'

const HEADER = `// Written by \`npm run shop -- generate\` from the collections and globals. Do not edit it.
import { isoNow, isoTimestamp } from './adapters/iso-timestamp.ts'
`

/**
 * Payload's Drizzle schema, changed so that a row looks like a document: times are ISO 8601, and
 * `createdAt` and `updatedAt` keep themselves. The relations are left out, as no query uses them.
 */
export async function dbSchemaSource(payload: Payload): Promise<string> {
  await using folder = await mkdtempDisposable(path.join(tmpdir(), 'serenade-schema-'))
  const outputFile = path.join(folder.path, 'schema.ts')
  await payload.db.generateSchema?.({ outputFile, log: false, prettify: false })
  const source = await readFile(outputFile, 'utf8')
  const tables = source
    .slice(source.indexOf('import {'), source.indexOf('export const relations_'))
    .replace(/timestamp\(('\w+'),[^)]*\)/g, 'isoTimestamp($1)')
    .replaceAll("('updated_at').defaultNow()", "('updated_at').$onUpdate(isoNow)")
    .replaceAll('.defaultNow()', '.$defaultFn(isoNow)')
  return HEADER + tables
}
