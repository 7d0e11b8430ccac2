import { createHash } from 'node:crypto'
import { readdir, readFile, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'

export interface FilesHash {
  /** Of their names and contents. */
  hash: string
  /** The last time that one was written, which moves even if the edit was undone. */
  writtenAt: number
}

/** The paths of all that is in these folders of `root`, hidden files included. */
export async function listFolders(root: string, folders: string[]): Promise<string[]> {
  const listed = folders.map(async (folder) =>
    (await readdir(join(root, folder), { recursive: true })).map((path) => join(folder, path)),
  )
  return (await Promise.all(listed)).flat()
}

/** Follows links, and passes over whatever is no file. */
export async function hashFiles(root: string, paths: string[]): Promise<FilesHash> {
  const hash = createHash('sha256')
  let writtenAt = 0
  for (const path of paths.toSorted()) {
    const facts = await stat(resolve(root, path)).catch(() => null)
    if (!facts?.isFile()) continue
    hash.update(`${path}\0`).update(await readFile(resolve(root, path)))
    writtenAt = Math.max(writtenAt, facts.ctimeMs)
  }
  return { hash: hash.digest('hex'), writtenAt }
}
