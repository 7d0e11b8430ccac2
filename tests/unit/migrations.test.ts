import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getPayload } from 'payload'
import { expect, test, vi } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { UNUSED_SETTINGS } from '../../cms/cli/commands/generate.ts'
import { dbSchemaSource } from '../../cms/cli/db-schema-source.ts'

async function payloadWithoutDatabase() {
  for (const [name, value] of Object.entries(UNUSED_SETTINGS)) vi.stubEnv(name, value)
  const config = await (await import('../../cms/payload.config.ts')).default
  return getPayload({ config, disableDBConnect: true })
}

// Without its migration, a new option of a select fails only when somebody chooses it.
test('the schema has no change that `npm run shop -- generate <name>` has yet to write', async () => {
  const { db } = await payloadWithoutDatabase()
  const now = await db.requireDrizzleKit().generateDrizzleJson(db.schema)

  const snapshots = readdirSync(db.migrationDir).filter((name) => name.endsWith('.json'))
  const newest = readFileSync(join(db.migrationDir, snapshots.sort().at(-1)), 'utf8')
  const shapeOf = (json: string) => {
    const { tables, enums } = JSON.parse(json)
    return { tables, enums }
  }
  expect(shapeOf(JSON.stringify(now))).toEqual(shapeOf(newest))
})

// A stale copy would let a query on a renamed column pass the type check.
test('db-schema.ts is what `npm run shop -- generate` would write', async () => {
  const kept = readFileSync(join(projectRoot, 'cms/db-schema.ts'), 'utf8')
  expect(await dbSchemaSource(await payloadWithoutDatabase())).toBe(kept)
})
