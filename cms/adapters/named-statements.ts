import type { QueryConfig } from 'pg'

/** Lists of varying length make ever new texts, and each name costs every connection memory. */
const MOST_NAMES = 500
const names = new Map<string, string>()

/**
 * Gives a statement with parameters a name, so that each connection parses and plans it once. For
 * the short statements of a sale, planning takes PostgreSQL longer than running them.
 */
export function withName(statement: string | QueryConfig, values: unknown[] = []): QueryConfig {
  const config = typeof statement === 'string' ? { text: statement } : statement
  if (values.length === 0) return config
  if (!names.has(config.text) && names.size < MOST_NAMES) names.set(config.text, `s${names.size}`)
  return { ...config, name: names.get(config.text) }
}
