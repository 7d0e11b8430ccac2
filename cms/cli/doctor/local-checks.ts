import { randomUUID } from 'node:crypto'
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import type pg from 'pg'
import { runMediaProgram } from '../../adapters/ffmpeg.ts'
import { connectAlone, withConnection } from '../../adapters/lone-connection.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import {
  appliedMigrations,
  isFromNewerVersion,
  knownMigrations,
} from '../../adapters/schema-state.ts'
import { type BucketSettings, settings } from '../../adapters/settings.ts'
import { inScratchFolder, readStored, removeStored, writeStored } from '../../adapters/storage.ts'
import { refuseDemoAccounts } from '../refuse-demo-accounts.ts'
import type { Check } from './check.ts'
import { compareFiles } from './files-check.ts'

const OLDEST_POSTGRES = 15

async function serverProcessOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ pid: number }>('select pg_backend_pid() as pid')).rows[0]?.pid
}

/** Only a transaction pooler gives one connection several sessions. */
async function requireOwnSession(client: pg.Client): Promise<void> {
  const isShared = await withConnection(async (other) => {
    const seen = new Set<string>()
    // A pooler hands out its sessions as it likes, so one look may find each where it was.
    for (let round = 0; round < 3; round++) {
      for (const [holder, asker] of [
        [client, other],
        [other, client],
      ] as const) {
        await holder.query('begin')
        for (const each of [holder, asker])
          seen.add(`${each === client} ${await serverProcessOf(each)}`)
        await holder.query('rollback')
        seen.add(`${holder === client} ${await serverProcessOf(holder)}`)
      }
    }
    return seen.size > 2
  })
  if (isShared) {
    throw new PlainError(
      'DATABASE_URL leads to a pooler in transaction mode, on which the shop cannot work: use its session mode, or connect directly.',
    )
  }
}

/** For the checks that need the database, so that only its own says what is wrong with it. */
export async function onceConnected<Result>(
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = await connectAlone().catch(() => {
    throw new PlainError('Not checked: mend the database first.')
  })
  return work(client).finally(() => client.end())
}

const database: Check = {
  name: 'Database',
  advice: 'The user in DATABASE_URL must own the database.',
  run: () =>
    withConnection(async (client) => {
      const { rows } = await client.query<{ major: number }>(
        `select current_setting('server_version_num')::int / 10000 as major`,
      )
      const major = rows[0]?.major ?? 0
      if (major < OLDEST_POSTGRES) {
        throw new PlainError(
          `This is PostgreSQL ${major}: upgrade it to ${OLDEST_POSTGRES} or later.`,
        )
      }
      await requireOwnSession(client)
      if (settings().mode === 'live' && (await appliedMigrations(client)).length > 0) {
        await refuseDemoAccounts(client)
      }
      return `PostgreSQL ${major} answers.`
    }),
}

const migrations: Check = {
  name: 'Migrations',
  advice: 'Mend the database first.',
  async run() {
    const applied = await onceConnected(appliedMigrations)
    if (isFromNewerVersion(applied)) {
      throw new PlainError(
        'A newer Serenade has migrated this database: install that version, or restore a backup from before it.',
      )
    }
    const waiting = knownMigrations().length - applied.length
    return waiting > 0 ? `The next start applies ${waiting}.` : 'All are applied.'
  },
}

async function requirePrivate(
  { name, endpoint, region }: BucketSettings,
  key: string,
): Promise<void> {
  const server = endpoint?.replace(/\/$/, '') ?? `https://s3.${region}.amazonaws.com`
  const response = await fetch(`${server}/${name}/${key}`, { signal: AbortSignal.timeout(10_000) })
  if (response.ok) {
    throw new PlainError(
      `Anyone can read the songs in the bucket ${name}: turn off its public access.`,
    )
  }
}

const storage: Check = {
  name: 'Storage',
  advice:
    'DATA_DIR must be writable and have room. With S3, check S3_ENDPOINT, S3_REGION and S3_BUCKET, and that the key may read, write, list and delete.',
  async run() {
    const { bucket, dataDir } = settings()
    const file = { collection: 'songs', filename: `${randomUUID()}.txt` }
    await inScratchFolder(async (folder) => {
      const source = path.join(folder, file.filename)
      await writeFile(source, file.filename)
      await writeStored(file, { source, mimeType: 'text/plain' })
    })
    try {
      if ((await text(readStored(file))) !== file.filename)
        throw new Error('A file came back changed.')
      if (bucket) await requirePrivate(bucket, `${file.collection}/${file.filename}`)
    } finally {
      await removeStored(file)
    }
    return `Wrote, read and removed a file in ${bucket ? `the private bucket ${bucket.name}` : dataDir}.`
  },
}

const files: Check = {
  name: 'Files',
  advice: 'Mend the database and the storage first.',
  run: () => onceConnected(compareFiles),
}

const ffmpeg: Check = {
  name: 'ffmpeg',
  advice: 'Install ffmpeg with ffprobe and libmp3lame (on Debian: apt-get install ffmpeg).',
  async run() {
    await runMediaProgram('ffprobe', ['-version'])
    await runMediaProgram(
      'ffmpeg',
      '-f lavfi -i sine=duration=0.1 -c:a libmp3lame -f mp3 -'.split(' '),
    )
    return 'It can write MP3.'
  },
}

export const localChecks = [database, migrations, storage, files, ffmpeg]
