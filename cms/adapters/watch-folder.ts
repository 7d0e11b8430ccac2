import { readdirSync, statSync, watch } from 'node:fs'
import { join } from 'node:path'

/**
 * Reports each changed path under a folder, hidden ones apart. Node's own recursive watch loses
 * a file on Linux once an editor has saved it by replacing it, so each folder is watched singly.
 */
export function watchFolder(
  folder: string,
  onChange: (path: string) => void,
  signal?: AbortSignal,
): void {
  const watched = new Map<string, AbortController>()

  function follow(name: string): void {
    const path = join(folder, name)
    watched.get(name)?.abort()
    watched.delete(name)
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return
    const own = new AbortController()
    watched.set(name, own)
    watchFolder(path, onChange, signal ? AbortSignal.any([signal, own.signal]) : own.signal)
  }

  try {
    watch(folder, { signal }, (event, name) => {
      if (!name || name.startsWith('.')) return
      if (event === 'rename') follow(name)
      onChange(join(folder, name))
    })
    for (const name of readdirSync(folder)) if (!name.startsWith('.')) follow(name)
  } catch (error) {
    // Switching branches removes folders faster than they can be watched.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
  }
}
