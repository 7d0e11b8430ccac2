import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

const BEFORE_A_NAME = /^(the|my|our|mr|mrs|ms|miss|dr|prof|rev)\.?$/i

/** The name that a memories link showed in the first release. */
function shownBefore(name: string): string {
  const names = name
    .split(/&|\s(?:and|\+)\s/i)
    .map((part) => part.split(/[\s,]+/).find((word) => word && !BEFORE_A_NAME.test(word)))
  return names.every(Boolean) ? names.join(' and ') : name.trim()
}

/**
 * Written by hand. Links that were given out were promised to show no surname, so those that may
 * still be open keep the name that they showed, until the customer changes it.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  const { rows } = await db.execute<{ id: string; name: string }>(sql`
    SELECT id, recipient_name AS name FROM orders JOIN memory_links ON order_id = id
    WHERE status IN ('paid', 'in_progress')
  `)
  for (const { id, name } of rows) {
    if (shownBefore(name) === name) continue
    await db.execute(sql`UPDATE memory_links SET name = ${shownBefore(name)} WHERE order_id = ${id}`)
  }
}

/** The column goes with the migration before this one. */
export async function down(): Promise<void> {}
