import { readdirSync } from 'node:fs'
import path from 'node:path'
import type pg from 'pg'
import { projectRoot } from './paths.ts'

/** The migrations that this version of the shop brings. */
export function knownMigrations(): string[] {
  return readdirSync(path.join(projectRoot, 'cms/migrations'))
    .filter((name) => /^\d.*\.ts$/.test(name))
    .map((name) => path.basename(name, '.ts'))
}

export async function tableNames(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ tablename: string }>(
    `select tablename from pg_tables where schemaname = 'public'`,
  )
  return rows.map(({ tablename }) => tablename)
}

export async function appliedMigrations(client: pg.Client): Promise<string[]> {
  if (!(await tableNames(client)).includes('payload_migrations')) return []
  const { rows } = await client.query<{ name: string }>('select name from payload_migrations')
  return rows.map(({ name }) => name)
}

export function isFromNewerVersion(migrations: string[]): boolean {
  return migrations.some((name) => !knownMigrations().includes(name))
}
