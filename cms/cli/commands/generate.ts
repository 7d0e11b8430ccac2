import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { generateImportMap, getPayload, type Payload } from 'payload'
import { generateTypes } from 'payload/node'
import { projectRoot } from '../../adapters/paths.ts'
import { dbSchemaSource } from '../db-schema-source.ts'

/** The config is only read here, so these stand in for the settings that it asks for. */
export const UNUSED_SETTINGS = {
  SHOP_MODE: 'demo',
  LOG_LEVEL: 'warn',
  PAYLOAD_SECRET: 'x'.repeat(32),
  DATABASE_URL: 'postgres://unused',
  STRIPE_SECRET_KEY: 'sk_test_unused',
  STRIPE_WEBHOOK_SECRET: 'whsec_unused',
  SMTP_URL: 'smtp://unused',
  DISABLE_PAYLOAD_HMR: 'true',
}

async function writeMigration(
  payload: Payload,
  migrationName: string,
  timestamp?: string,
): Promise<void> {
  const folder = payload.db.migrationDir
  mkdirSync(folder, { recursive: true })
  const before = readdirSync(folder)
  await payload.db.createMigration({ payload, migrationName, skipEmpty: true })
  // Migrations are found by listing the folder.
  rmSync(path.join(folder, 'index.ts'))

  for (const name of readdirSync(folder).filter((file) => !before.includes(file))) {
    const file = path.join(folder, name)
    // Node strips types without looking them up, so it must be told which imports are types.
    const source = readFileSync(file, 'utf8').replace(
      'import { MigrateUpArgs, MigrateDownArgs, sql }',
      'import { type MigrateUpArgs, type MigrateDownArgs, sql }',
    )
    writeFileSync(file, source)
    if (timestamp) renameSync(file, path.join(folder, name.replace(/^\d{8}_\d{6}/, timestamp)))
  }
}

/** Needs no database. Migrations run in the order of their timestamps. */
export async function run([migrationName, timestamp]: string[]): Promise<void> {
  Object.assign(process.env, UNUSED_SETTINGS)
  const config = await (await import('../../payload.config.ts')).default
  await generateTypes(config, { log: false })
  await generateImportMap(config, { force: true, log: false })
  const payload = await getPayload({ config, disableDBConnect: true })
  writeFileSync(path.join(projectRoot, 'cms/db-schema.ts'), await dbSchemaSource(payload))
  if (migrationName) await writeMigration(payload, migrationName, timestamp)
}
