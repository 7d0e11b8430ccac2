import { hash } from 'node:crypto'
import { readdir, readFile } from 'node:fs/promises'
import { join, relative, sep } from 'node:path'
import { mapInBatches } from './map-in-batches.ts'

/** A file that a build made. Most are as they were in the last version, and are never read. */
export interface SiteFile {
  /** As in an address. */
  path: string
  /** In hex. */
  sha256: string
  read(): Promise<Buffer>
}

export async function filesIn(dir: string): Promise<SiteFile[]> {
  const entries = await readdir(dir, { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile())
  return mapInBatches(files, async ({ parentPath, name }) => {
    const location = join(parentPath, name)
    const bytes = await readFile(location)
    const path = `/${relative(dir, location).replaceAll(sep, '/')}`
    return { path, sha256: hash('sha256', bytes), read: () => Promise.resolve(bytes) }
  })
}
