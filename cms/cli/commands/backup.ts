import { createReadStream, existsSync } from 'node:fs'
import { mkdir, readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { unlessMissing } from '../../adapters/file-store.ts'
import { withConnection } from '../../adapters/lone-connection.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import { type RecordedFile, recordedFiles } from '../../adapters/recorded-files.ts'
import { appliedMigrations } from '../../adapters/schema-state.ts'
import { seal } from '../../adapters/secrets.ts'
import { settings } from '../../adapters/settings.ts'
import { inScratchFolder, readStored, storedSize } from '../../adapters/storage.ts'
import { DATABASE_ENTRY, type Entry, entryOf, writeArchive } from '../backup/archive.ts'
import { dumpDatabase } from '../backup/database-dump.ts'
import { DEMO_FILES } from '../backup/demo-files.ts'
import { givenPath } from '../given-path.ts'
import { reachServices } from '../with-shop.ts'

async function chooseFile(given: string | undefined, createdAt: string): Promise<string> {
  const place = given ? givenPath(given) : path.join(settings().dataDir, 'backups')
  const isFolder =
    !path.extname(place) ||
    given?.endsWith('/') ||
    (await stat(place).catch(() => null))?.isDirectory()
  const name = `serenade-${createdAt.slice(0, 19).replaceAll(':', '')}Z.tar`
  const file = isFolder ? path.join(place, name) : place
  if (existsSync(file))
    throw new PlainError(`${file} exists already: give another name, or a folder.`)
  await mkdir(path.dirname(file), { recursive: true })
  return file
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

async function* entriesOf(
  dump: string,
  files: RecordedFile[],
  missing: string[],
): AsyncIterable<Entry> {
  yield { name: DATABASE_ENTRY, size: (await stat(dump)).size, content: createReadStream(dump) }
  for (const name of settings().mode === 'demo' ? DEMO_FILES : []) {
    const bytes = await readFile(path.join(settings().dataDir, name)).catch(unlessMissing)
    if (bytes) yield entryOf(`demo/${name}`, bytes)
  }
  for (const file of files) {
    const name = `files/${file.collection}/${file.filename}`
    const size = await storedSize(file).catch(unlessMissing)
    if (size === undefined) missing.push(name)
    else
      yield {
        name,
        size,
        mimeType: file.mimeType,
        content: readStored(file) as unknown as AsyncIterable<Uint8Array>,
      }
  }
}

async function backUp(given?: string): Promise<void> {
  const createdAt = new Date().toISOString()
  const file = await chooseFile(given, createdAt)
  const missing: string[] = []
  await inScratchFolder(async (scratch) => {
    const dump = path.join(scratch, DATABASE_ENTRY)
    const { migrations, files } = await takeSnapshot(dump)
    const about = { createdAt, migrations, secretProof: seal('Serenade') }
    await writeArchive(file, about, entriesOf(dump, files, missing))
    console.log(`Wrote the database and ${files.length - missing.length} files to ${file}`)
  })
  if (settings().mode === 'live')
    console.log('Keep PAYLOAD_SECRET too, apart from it: a restore needs both.')
  if (missing.length > 0) {
    throw new PlainError(
      `The archive lacks these files, which the storage does not have. Unless they were deleted just now, they are lost:\n${missing.join('\n')}`,
    )
  }
}

export async function run(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  if (positionals.length > 1)
    throw new PlainError('Give one file or folder, as in: backup /backups')
  await using _services = await reachServices()
  await backUp(positionals[0]).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new PlainError(`No backup was written: ${error.message}.`) : error
  })
}
