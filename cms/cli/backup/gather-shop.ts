import { createReadStream } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { unlessMissing } from '../../adapters/file-store.ts'
import { withConnection } from '../../adapters/lone-connection.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import { type RecordedFile, recordedFiles } from '../../adapters/recorded-files.ts'
import { appliedMigrations } from '../../adapters/schema-state.ts'
import { settings } from '../../adapters/settings.ts'
import { openStored, storedSize } from '../../adapters/storage.ts'
import { DATABASE_ENTRY, type Entry, entryOf, type Manifest } from './archive.ts'
import { dumpDatabase } from './database-dump.ts'
import { DEMO_FILES } from './demo-files.ts'

/** Filled in as the entries are read. The files go by their names in the archive. */
interface Outcome {
  about: Pick<Manifest, 'createdAt' | 'migrations'>
  stored: Set<string>
  missing: Set<string>
}

/** The dump and the list of files come from one moment, whatever the shop does meanwhile. */
async function takeSnapshot(
  dump: string,
): Promise<{ migrations: string[]; files: RecordedFile[] }> {
  // Imported late: Payload's configuration reads the settings as it loads.
  const config = await (await import('../../payload.config.ts')).default
  return withConnection(async (client) => {
    await client.query('begin isolation level repeatable read read only')
    const { rows } = await client.query<{ id: string }>('select pg_export_snapshot() as id')
    const migrations = await appliedMigrations(client)
    if (migrations.length === 0) throw new PlainError('There is no shop in this database yet.')
    await dumpDatabase(dump, rows[0]?.id ?? '')
    return { migrations, files: await recordedFiles(config, client) }
  })
}

async function demoEntries(): Promise<Entry[]> {
  const entries: Entry[] = []
  for (const name of settings().mode === 'demo' ? DEMO_FILES : []) {
    const bytes = await readFile(path.join(settings().dataDir, name)).catch(unlessMissing)
    if (bytes) entries.push(entryOf(`demo/${name}`, bytes))
  }
  return entries
}

/** Opened before its header is written, because an open file outlasts its deletion. */
async function openEntry(name: string, file: RecordedFile): Promise<Entry> {
  const size = await storedSize(file)
  return { name, size, mimeType: file.mimeType, content: await openStored(file) }
}

/**
 * A dump, and every file that it names. The shop may delete one of those before it is copied, and
 * the dump is then taken again. A file is lost only if the next dump still names it.
 */
export async function* gatherShop(scratch: string, outcome: Outcome): AsyncIterable<Entry> {
  const dump = path.join(scratch, DATABASE_ENTRY)
  let demo: Entry[]
  let missingBefore: Set<string>
  do {
    outcome.about.createdAt = new Date().toISOString()
    const { migrations, files } = await takeSnapshot(dump)
    demo = await demoEntries()
    outcome.about.migrations = migrations
    missingBefore = outcome.missing
    outcome.missing = new Set()
    for (const file of files) {
      const name = `files/${file.collection}/${file.filename}`
      if (outcome.stored.has(name)) continue
      const entry = await openEntry(name, file).catch(unlessMissing)
      if (entry) yield entry
      outcome[entry ? 'stored' : 'missing'].add(name)
    }
  } while ([...outcome.missing].some((name) => !missingBefore.has(name)))

  yield { name: DATABASE_ENTRY, size: (await stat(dump)).size, content: createReadStream(dump) }
  yield* demo
}
