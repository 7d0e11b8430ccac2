import { createReadStream } from 'node:fs'
import { mkdir, open, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { type FileStore, type StoredFile, unlessMissing } from './file-store.ts'

export function diskStore(root: string): FileStore {
  const locate = ({ collection, filename }: StoredFile): string =>
    path.join(root, collection, path.basename(filename))

  return {
    size: async (file) => (await stat(locate(file))).size,
    read: async (file, range) => (await open(locate(file))).createReadStream(range),
    async write(file, { source }) {
      const target = locate(file)
      await mkdir(path.dirname(target), { recursive: true })
      // A restore writes over the earlier shop's files, and must not leave one cut short.
      const draft = `${target}.partial`
      try {
        await writeFile(draft, typeof source === 'string' ? createReadStream(source) : source, {
          flush: true,
        })
        await rename(draft, target)
      } finally {
        await rm(draft, { force: true })
      }
    },
    async move(from, to) {
      const now = new Date()
      await utimes(locate(from), now, now)
      await mkdir(path.dirname(locate(to)), { recursive: true })
      await rename(locate(from), locate(to))
    },
    remove: (file) => rm(locate(file), { force: true }),
    async *list(collection) {
      const names = await readdir(path.join(root, collection)).catch(unlessMissing)
      for (const filename of names ?? []) {
        const found = await stat(locate({ collection, filename })).catch(unlessMissing)
        if (found?.isFile()) yield { collection, filename, size: found.size, storedAt: found.mtime }
      }
    },
  }
}
