import { min } from '@payloadcms/db-postgres/drizzle'
import { readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import type { Payload } from 'payload'
import { connectionPool, database, onlyRow } from '../../../adapters/database.ts'
import { unlessMissing } from '../../../adapters/file-store.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { recordedFiles } from '../../../adapters/recorded-files.ts'
import { listStored, removeStored, scratchRoot } from '../../../adapters/storage.ts'
import { payload_migrations } from '../../../db-schema.ts'

/** Far longer than the slowest upload takes from its first byte to its commit. */
const ABANDONED_AFTER_MS = 3 * 3_600_000

async function sweepScratch(before: Date): Promise<void> {
  for (const name of (await readdir(scratchRoot()).catch(unlessMissing)) ?? []) {
    const folder = path.join(scratchRoot(), name)
    const found = await stat(folder).catch(unlessMissing)
    if (found && found.mtime < before) await rm(folder, { recursive: true, force: true })
  }
}

async function sweepStored(payload: Payload, before: Date): Promise<void> {
  // Older files are another database's: a wrong DATABASE_URL must not cost a shop its songs.
  const { first } = await onlyRow(
    database({ payload })
      .select({ first: min(payload_migrations.createdAt) })
      .from(payload_migrations),
  )
  const born = new Date(first ?? before)
  const files = await recordedFiles(payload.config, connectionPool(payload))
  const recorded = new Set(files.map(({ filename }) => filename))

  for (const { slug } of payload.config.collections.filter(({ upload }) => upload)) {
    for await (const file of listStored(slug)) {
      if (recorded.has(file.filename) || file.storedAt < born || file.storedAt >= before) continue
      await removeStored(file)
      payload.logger.info(file, 'Removed a file that no record names')
    }
  }
}

/** A process that is killed during an upload leaves its scratch folder, and perhaps a stored file. */
export const sweepStrayFiles: ScheduledJob = {
  name: 'sweep-stray-files',
  cron: '17 * * * *',
  async run({ payload }) {
    const before = new Date(Date.now() - ABANDONED_AFTER_MS)
    await sweepScratch(before)
    await sweepStored(payload, before)
  },
}
