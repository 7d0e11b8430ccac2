import { create as contentDisposition } from 'content-disposition'
import { stringify } from 'csv-stringify/sync'

/** A spreadsheet would run text that starts like a formula, so such a cell gets a leading `'`. */
const SAFE = { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const

export function csvResponse(name: string, body: string | ReadableStream): Response {
  return new Response(body, {
    headers: {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': contentDisposition(name),
    },
  })
}

/** Streams a table, a batch of rows at a time. The byte order mark makes Excel read it as UTF-8. */
export function sendCsv<Row>(
  name: string,
  columns: Record<string, (row: Row) => string | number | null | undefined>,
  batches: AsyncIterable<Row[]> | Iterable<Row[]>,
): Response {
  async function* chunks(): AsyncIterable<Uint8Array> {
    yield Buffer.from(stringify([Object.keys(columns)], { ...SAFE, bom: true }))
    for await (const rows of batches) {
      const cells = rows.map((row) => Object.values(columns).map((cell) => cell(row)))
      yield Buffer.from(stringify(cells, SAFE))
    }
  }
  return csvResponse(name, chunks() as unknown as ReadableStream)
}
