import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import type pg from 'pg'
import { PlainError } from '../../adapters/plain-error.ts'
import { appliedMigrations } from '../../adapters/schema-state.ts'
import { settings } from '../../adapters/settings.ts'
import { storageFolder } from '../../adapters/storage.ts'
import { MOST_STRAYS, straysWarning } from '../../domain/files/file-trouble.ts'
import { describeMissingFiles } from '../../features/platform/file-checks/describe-missing-files.ts'
import { surveyFiles } from '../../features/platform/file-checks/survey-files.ts'

/** Says how the stored files compare with the records, or throws with each that is missing. */
export async function compareFiles(client: pg.Client): Promise<string> {
  if ((await appliedMigrations(client)).length === 0) return 'There are none yet.'
  // Imported late: Payload's configuration reads the settings as it loads.
  const config = await (await import('../../payload.config.ts')).default
  const { recorded, missing, strays } = await surveyFiles(config, client)
  const paths = new Map<string | null, string>(
    missing.map(({ collection, filename }) => [filename, `${collection}/${filename}`]),
  )
  const names = missing.map(({ filename }) => filename)
  const items = await describeMissingFiles(drizzle({ client }), names)

  const { bucket } = settings()
  const place = bucket ? `the bucket ${bucket.name}` : storageFolder('')
  const problems = items.map(({ what, remedy, filenames }) => {
    const files = new Set(filenames.flatMap((name) => paths.get(name) ?? []))
    return `- ${what} (${[...files].join(', ')}). ${remedy}`
  })
  if (items.length > 0) {
    problems.unshift(
      `These are missing from ${place}. If that is the right place, copy them there from the folder “files” in a backup. If there is none, do as each line says.`,
    )
  }
  if (strays.length > MOST_STRAYS) problems.push(straysWarning(strays.length))
  if (problems.length > 0) throw new PlainError(problems.join(`\n${' '.repeat(18)}`))
  return missing.length > 0
    ? `Of ${recorded} that records name, ${missing.length} are missing, but no order or page needs those.`
    : `All ${recorded} that records name are there.`
}
