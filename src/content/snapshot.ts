import { readFileSync, writeSync } from 'node:fs'
import { finished } from 'node:stream/promises'
import type { Snapshot } from '../../cms/domain/snapshot.ts'

const file = process.env.SITE_SNAPSHOT
if (!file) throw new Error('Set SITE_SNAPSHOT to the snapshot file that the site is built from.')

// The publisher starts a build ahead of an edit. It hears on descriptor 3 that the build has come
// this far, and closes the standard input once it has written the file.
if (process.env.SITE_SNAPSHOT_FOLLOWS) {
  writeSync(3, 'ready')
  await finished(process.stdin.resume(), { writable: false })
}

/** All public content. For frontmatter only: an island gets the part it needs as props. */
export const snapshot = JSON.parse(readFileSync(file, 'utf8')) as Snapshot
