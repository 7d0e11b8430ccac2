import { existsSync } from 'node:fs'
import { mkdir, stat } from 'node:fs/promises'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { PlainError } from '../../adapters/plain-error.ts'
import { seal } from '../../adapters/secrets.ts'
import { settings } from '../../adapters/settings.ts'
import { inScratchFolder } from '../../adapters/storage.ts'
import { writeArchive } from '../backup/archive.ts'
import { gatherShop } from '../backup/gather-shop.ts'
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

async function backUp(given?: string): Promise<void> {
  const createdAt = new Date().toISOString()
  const file = await chooseFile(given, createdAt)
  const about = { createdAt, migrations: [], secretProof: seal('Serenade') }
  const outcome = { about, stored: new Set<string>(), missing: new Set<string>() }
  await inScratchFolder((scratch) => writeArchive(file, about, gatherShop(scratch, outcome)))
  const { stored, missing } = outcome
  console.log(`Wrote the database and ${stored.size} files to ${file}`)
  if (settings().mode === 'live')
    console.log('Keep PAYLOAD_SECRET too, apart from it: a restore needs both.')
  if (missing.size > 0) {
    throw new PlainError(
      `The archive lacks these files, which the storage does not have. The doctor command says what they are.\n${[...missing].join('\n')}`,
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
