import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { connectionPool, database } from '../../../adapters/database.ts'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { bringBack, type StoredFile } from '../../../adapters/storage.ts'
import { MISSING_ADVICE, MISSING_SHOWN } from '../../../domain/files/file-trouble.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { mailAdmins } from '../mail/queue-mail.ts'
import { describeMissingFiles } from './describe-missing-files.ts'
import { missingFiles } from './missing-files-table.ts'
import { type Survey, surveyFiles } from './survey-files.ts'

/** Makes these the known missing files, and tells the admins of those that were not known. */
async function noteMissing(outer: PayloadRequest, files: StoredFile[]): Promise<void> {
  const absent = new Set(files.map(({ filename }) => filename))
  const items = await describeMissingFiles(database(outer), [...absent])
  const needed = items.flatMap(({ filenames }) => filenames.filter((name) => absent.has(`${name}`)))
  const names = sql`${sql.param(needed)}::text[]`

  await inTransaction(outer, async (req) => {
    await database(req)
      .delete(missingFiles)
      .where(sql`${missingFiles.filename} <> all(${names})`)
    const added = await database(req)
      .insert(missingFiles)
      .select(sql`select unnest(${names}) order by 1`)
      .onConflictDoNothing()
      .returning()
    const untold = new Set<string | null>(added.map(({ filename }) => filename))
    const news = items.filter(({ filenames }) => filenames.some((name) => untold.has(name)))
    if (news.length === 0) return
    await mailAdmins(req, {
      kind: 'missing-files',
      subject: 'Files are missing from the shop',
      heading: 'Files are missing',
      paragraphs: [
        `The shop's storage no longer has these, so nobody can play, see or download them. ${MISSING_ADVICE}`,
        ...news.slice(0, MISSING_SHOWN).map(({ what, remedy }) => `${what}. ${remedy}`),
        ...(news.length > MISSING_SHOWN ? [`There are ${news.length - MISSING_SHOWN} more.`] : []),
      ],
      action: { label: 'See what is missing', path: '/cms' },
    })
  })
}

/** Brings back what a record names again, and reports what is nowhere. */
export async function checkStoredFiles(req: PayloadRequest): Promise<Survey> {
  const { payload } = req
  const survey = await surveyFiles(payload.config, connectionPool(payload))
  for (const file of survey.wanted) await bringBack(file)
  await noteMissing(req, survey.missing)
  return survey
}

/** Runs at each start, and when a request has found `filename` missing. */
export const checkFiles: QueuedJob<'check-files'> = {
  name: 'check-files',
  async run(req, { filename }) {
    const isKnown =
      filename && (await database(req).$count(missingFiles, eq(missingFiles.filename, filename)))
    if (!isKnown) await checkStoredFiles(req)
  },
}
