import { min } from '@payloadcms/db-postgres/drizzle'
import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import type { SanitizedConfig } from 'payload'
import type pg from 'pg'
import type { ListedFile, StoredFile } from '../../../adapters/file-store.ts'
import { recordedFiles } from '../../../adapters/recorded-files.ts'
import { listSetAside, listStored } from '../../../adapters/storage.ts'
import { payload_migrations } from '../../../db-schema.ts'
import { SET_ASIDE_DAYS } from '../../../domain/files/file-trouble.ts'

/** Far longer than the slowest upload takes from its first byte to its commit. */
export const ABANDONED_AFTER_MS = 3 * 3_600_000

export interface Survey {
  recorded: number
  /** A record names these, and the storage has them nowhere. */
  missing: StoredFile[]
  /** A record names these, and they have been set aside. */
  wanted: StoredFile[]
  /** No record names these. */
  strays: StoredFile[]
  /** These have been set aside for long enough. */
  expired: StoredFile[]
}

const keyOf = ({ collection, filename }: StoredFile): string => `${collection}/${filename}`

function byKey<File extends StoredFile>(files: File[]): Map<string, File> {
  return new Map(files.map((file) => [keyOf(file), file]))
}

async function listAll(config: SanitizedConfig, list: typeof listStored): Promise<ListedFile[]> {
  const files: ListedFile[] = []
  for (const { slug } of config.collections.filter(({ upload }) => upload)) {
    for await (const file of list(slug)) files.push(file)
  }
  return files
}

/** Compares the records with the storage, which it lists whole. It changes nothing. */
export async function surveyFiles(
  config: SanitizedConfig,
  client: pg.Pool | pg.Client,
): Promise<Survey> {
  const now = Date.now()
  // The records are read before and after, so that no upload or deletion in between looks like a
  // loss. In this order, neither does a file that is brought back.
  const earlier = byKey(await recordedFiles(config, client))
  const aside = byKey(await listAll(config, listSetAside))
  const inPlace = byKey(await listAll(config, listStored))
  const recorded = byKey(await recordedFiles(config, client))

  const [migrations] = await drizzle({ client })
    .select({ first: min(payload_migrations.createdAt) })
    .from(payload_migrations)
  // Older files are another database's: a wrong DATABASE_URL must not cost a shop its songs.
  const born = new Date(migrations?.first ?? now).getTime()

  const absent = [...recorded.values()].filter((file) => !inPlace.has(keyOf(file)))
  const wanted = byKey(absent.filter((file) => aside.has(keyOf(file))))
  return {
    recorded: recorded.size,
    missing: absent.filter((file) => earlier.has(keyOf(file)) && !wanted.has(keyOf(file))),
    wanted: [...wanted.values()],
    strays: [...inPlace.values()]
      .filter((file) => !recorded.has(keyOf(file)) && !earlier.has(keyOf(file)))
      .filter(({ storedAt }) => +storedAt >= born && +storedAt < now - ABANDONED_AFTER_MS),
    expired: [...aside.values()]
      .filter((file) => !wanted.has(keyOf(file)))
      .filter(({ storedAt }) => +storedAt >= born && +storedAt < now - SET_ASIDE_DAYS * 86_400_000),
  }
}
