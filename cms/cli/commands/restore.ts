import { mkdir, mkdtempDisposable } from 'node:fs/promises'
import path from 'node:path'
import { parseArgs } from 'node:util'
import type pg from 'pg'
import { withConnection } from '../../adapters/lone-connection.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import { isFromNewerVersion, tableNames } from '../../adapters/schema-state.ts'
import { unseal } from '../../adapters/secrets.ts'
import { scratchRoot, writeStored } from '../../adapters/storage.ts'
import { DATABASE_ENTRY, type Manifest, unpackArchive } from '../backup/archive.ts'
import { replaceDatabase } from '../backup/database-dump.ts'
import { readDemoSecrets, restoreDemoFiles } from '../backup/demo-files.ts'
import { givenPath } from '../given-path.ts'
import { loadSettings } from '../load-settings.ts'
import { reachServices } from '../with-shop.ts'

const flag = { type: 'boolean' } as const
const options = { check: flag, overwrite: flag, 'new-secret': flag }
type Choices = Partial<Record<keyof typeof options, boolean>>

async function requireFreePlace(client: pg.Client, { overwrite }: Choices): Promise<void> {
  if (!overwrite && (await tableNames(client)).length > 0) {
    throw new PlainError(
      'The database is not empty. Add --overwrite to replace all that it holds. Nothing was changed.',
    )
  }
  const { rowCount } = await client.query(
    `select 1 from pg_stat_activity where datname = current_database() and application_name like 'pgboss%'`,
  )
  if (rowCount)
    throw new PlainError('A shop is running on this database: stop it first. Nothing was changed.')
}

async function putBack(folder: string, manifest: Manifest, choices: Choices): Promise<void> {
  await using _services = await reachServices()
  await withConnection((client) => requireFreePlace(client, choices))
  if (!choices['new-secret'] && !unseal(manifest.secretProof)) {
    throw new PlainError(
      'This backup was made with another PAYLOAD_SECRET: set that one. If it is lost, add --new-secret, then run reset-mfa for each member of staff. Nothing was changed.',
    )
  }
  // Files first: they only add to what is there, so a failure leaves the earlier shop working.
  for (const { name, mimeType = '' } of manifest.entries) {
    const [area, collection = '', filename = ''] = name.split('/')
    if (area !== 'files') continue
    await writeStored({ collection, filename }, { source: path.join(folder, name), mimeType })
  }
  await replaceDatabase(path.join(folder, DATABASE_ENTRY), manifest.createdAt)
}

async function restore(archive: string, choices: Choices): Promise<void> {
  const { dataDir, mode } = loadSettings()
  // There the shop sweeps up what an interrupted restore leaves.
  const scratch = scratchRoot(dataDir)
  await mkdir(scratch, { recursive: true })
  await using unpacked = await mkdtempDisposable(scratch + path.sep)
  const manifest = await unpackArchive(archive, unpacked.path)
  if (isFromNewerVersion(manifest.migrations)) {
    throw new PlainError('A newer Serenade made this backup: install that version first.')
  }
  const count = manifest.entries.filter(({ name }) => name.startsWith('files/')).length
  const contents = `the database and ${count} files as of ${manifest.createdAt}`
  if (choices.check) return console.log(`The archive is whole, and holds ${contents}.`)

  const demoFolder = path.join(unpacked.path, 'demo')
  const demo = mode === 'demo' ? readDemoSecrets(demoFolder) : undefined
  if (demo) process.env.PAYLOAD_SECRET ||= demo.payloadSecret
  await putBack(unpacked.path, manifest, choices)
  if (demo) restoreDemoFiles(demoFolder, dataDir)
  console.log(`Restored ${contents}. You can start the shop.`)
  if (!unseal(manifest.secretProof))
    console.log(
      'With the new secret no authenticator works: run reset-mfa for each member of staff.',
    )
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options })
  const [archive, ...more] = positionals
  if (!archive || more.length > 0)
    throw new PlainError('Give one archive, as in: restore backup.tar')
  await restore(givenPath(archive), values).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new PlainError(`The backup was not restored: ${error.message}.`) : error
  })
}
