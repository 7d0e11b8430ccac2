import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { getPayload } from 'payload'
import { expect, test, vi } from 'vitest'
import { UNUSED_SETTINGS } from '../../cms/cli/commands/generate.ts'

// Without its migration, a new option of a select fails only when somebody chooses it.
test('the schema has no change that `npm run shop -- generate <name>` has yet to write', async () => {
  for (const [name, value] of Object.entries(UNUSED_SETTINGS)) vi.stubEnv(name, value)
  const config = await (await import('../../cms/payload.config.ts')).default
  const { db } = await getPayload({ config, disableDBConnect: true })
  const now = await db.requireDrizzleKit().generateDrizzleJson(db.schema)

  const snapshots = readdirSync(db.migrationDir).filter((name) => name.endsWith('.json'))
  const newest = readFileSync(join(db.migrationDir, snapshots.sort().at(-1)), 'utf8')
  const shapeOf = (json: string) => {
    const { tables, enums } = JSON.parse(json)
    return { tables, enums }
  }
  expect(shapeOf(JSON.stringify(now))).toEqual(shapeOf(newest))
})
