import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { type FileTrouble, MISSING_SHOWN } from '../../../domain/files/file-trouble.ts'
import { describeMissingFiles } from './describe-missing-files.ts'
import { missingFiles } from './missing-files-table.ts'
import { heldStrays } from './sweep-stray-files.ts'

/** Enough to fill the list, however many files each of its entries has. */
const READ_AT_MOST = 10 * MISSING_SHOWN

/** What the last check found, less what has been mended in the CMS since. It asks no storage. */
export async function readFileTrouble(req: PayloadRequest): Promise<FileTrouble | undefined> {
  const [rows, strays] = await Promise.all([
    database(req).select().from(missingFiles).orderBy(missingFiles.filename).limit(READ_AT_MOST),
    heldStrays(req),
  ])
  const names = rows.map(({ filename }) => filename)
  const items = await describeMissingFiles(database(req), names)
  const moreMissing = items.length > MISSING_SHOWN || rows.length === READ_AT_MOST
  if (items.length === 0 && !moreMissing && strays === 0) return undefined
  const missing = items
    .slice(0, MISSING_SHOWN)
    .map(({ what, remedy, href }) => ({ what, remedy, href }))
  return { missing, moreMissing, strays }
}
