import { readdir, rm, stat } from 'node:fs/promises'
import path from 'node:path'
import type { PayloadRequest } from 'payload'
import { unlessMissing } from '../../../adapters/file-store.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { setKeyValue } from '../../../adapters/key-values.ts'
import { removeSetAside, scratchRoot, setAside } from '../../../adapters/storage.ts'
import { MOST_STRAYS, straysWarning } from '../../../domain/files/file-trouble.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailAdmins } from '../mail/queue-mail.ts'
import { checkStoredFiles } from './check-files.ts'
import { ABANDONED_AFTER_MS, type Survey } from './survey-files.ts'

const HELD_KEY = 'held-stray-files'

async function sweepScratch(): Promise<void> {
  const before = new Date(Date.now() - ABANDONED_AFTER_MS)
  for (const name of (await readdir(scratchRoot()).catch(unlessMissing)) ?? []) {
    const folder = path.join(scratchRoot(), name)
    const found = await stat(folder).catch(unlessMissing)
    if (found && found.mtime < before) await rm(folder, { recursive: true, force: true })
  }
}

/** How many files stopped the last sweep, or 0 if it went ahead. */
export async function heldStrays({ payload }: PayloadRequest): Promise<number> {
  return (await payload.kv.get<{ count: number }>(HELD_KEY))?.count ?? 0
}

async function noteHeld(outer: PayloadRequest, count: number): Promise<void> {
  const known = await heldStrays(outer)
  if (count === known) return
  await inTransaction(outer, async (req) => {
    await setKeyValue(req, HELD_KEY, { count })
    if (known > 0) return
    await mailAdmins(req, {
      kind: 'stray-files',
      subject: 'The shop may be running on an old database',
      heading: 'Many files belong to nothing',
      paragraphs: [straysWarning(count), 'Please pass this on to whoever runs the server.'],
    })
  })
}

/** Gives what it found, and whether there were so many strays that it touched none. */
export async function sweepStored(
  req: PayloadRequest,
  mostStrays = MOST_STRAYS,
): Promise<Survey & { stopped: boolean }> {
  const survey = await checkStoredFiles(req)
  const stopped = survey.strays.length > mostStrays
  if (!stopped) {
    for (const file of survey.expired) await removeSetAside(file)
    for (const file of survey.strays) await setAside(file)
  }
  await noteHeld(req, stopped ? survey.strays.length : 0)
  return { ...survey, stopped }
}

/** A process that is killed during an upload leaves its scratch folder, and perhaps a stored file. */
export const sweepStrayFiles: ScheduledJob = {
  name: 'sweep-stray-files',
  cron: '17 * * * *',
  async run(req) {
    await sweepScratch()
    await sweepStored(req)
  },
}
