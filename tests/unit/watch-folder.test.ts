import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { watchFolder } from '../../cms/adapters/watch-folder.ts'
import { waitFor } from '../support/wait-for.ts'

test('every save is noticed, in a new folder too, when the editor replaces the file', async () => {
  const root = mkdtempSync(join(tmpdir(), 'serenade-watch-'))
  const watching = new AbortController()
  onTestFinished(() => {
    watching.abort()
    rmSync(root, { recursive: true })
  })
  const changed = new Set<string>()
  watchFolder(root, (path) => changed.add(path), watching.signal)
  const [file, draft] = ['song.ts', '.song.ts.swp'].map((name) => join(root, 'feature', name))

  mkdirSync(join(root, 'feature'))
  await waitFor('the new folder', () => changed.size)
  for (const verse of ['one', 'two', 'three']) {
    changed.clear()
    writeFileSync(draft, verse)
    renameSync(draft, file)
    await waitFor(`save ${verse}`, () => changed.has(file))
    expect(changed).not.toContain(draft)
  }
})
