import { existsSync, mkdirSync, renameSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { runJob, sql } from './database.ts'
import { scratchFolder } from './scratch.ts'
import { shop, shopDir } from './shop.ts'

/** Where a file lies, given its key, such as `songs/a.mp3`. */
export const storedAt = (key: string) => join(shopDir(), 'files', key)

export function whereIs(key: string) {
  if (existsSync(storedAt(key))) return 'in place'
  return existsSync(storedAt(`set-aside/${key}`)) ? 'set aside' : 'gone'
}

export async function keyOf(collection: string, id: string) {
  const table = collection.replaceAll('-', '_')
  const [{ filename }] = await sql(`select filename from ${table} where id = $1`, [id])
  return `${collection}/${filename}`
}

export function ageFile(key: string, hours: number) {
  const then = new Date(Date.now() - hours * 3_600_000)
  utimesSync(storedAt(key), then, then)
}

/** The sweep spares what is older than the database, which in a test is only minutes old. */
export async function ageDatabase(days: number) {
  // A test that has started a shop of its own is back on the shared one by the time it ends.
  const { databaseUrl } = shop()
  const shift = (by: number) =>
    sql(
      `update payload_migrations set created_at = created_at + $1::interval`,
      [`${by} days`],
      databaseUrl,
    )
  await shift(-days)
  onTestFinished(async () => void (await shift(days)))
}

/** As another shop would, that ran on an older database with the same folder. */
export function putAside(key: string) {
  mkdirSync(dirname(storedAt(`set-aside/${key}`)), { recursive: true })
  renameSync(storedAt(key), storedAt(`set-aside/${key}`))
}

/** Takes files away until the result is called, or the test ends. */
export function loseFiles(keys: string[]) {
  const folder = scratchFolder()
  const lost = keys.map((key, index) => [storedAt(key), join(folder, `${index}`)])
  for (const [from, to] of lost) renameSync(from, to)
  async function putBack() {
    for (const [from, to] of lost.splice(0)) renameSync(to, from)
    await runJob('sweep-stray-files')
  }
  onTestFinished(putBack)
  return putBack
}
