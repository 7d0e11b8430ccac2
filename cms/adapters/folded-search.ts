import type { PostgresAdapter } from '@payloadcms/db-postgres'
import { and, type SQL, sql, type SQLWrapper } from '@payloadcms/db-postgres/drizzle'
import { searchWords } from '../domain/values/search-words.ts'

/**
 * Whether a text that the database's `search_fold` has folded holds every word of a search, in any
 * order. Folding leaves no wildcard in a word. A search that has no words finds nothing.
 */
export function hasWords(folded: SQLWrapper, search: string): SQL {
  const has = (word: string): SQL => sql`${folded} like '%' || search_fold(${word}) || '%'`
  return and(...searchWords(search).map(has)) ?? sql`false`
}

/** Folding is slow, so plain ASCII is folded only if it has a word's letters in their order. */
export function foldsToHold(column: SQLWrapper, search: string): SQL {
  const text = sql`${column}::text`
  const mayHold = (word: string): SQL =>
    sql`(octet_length(${text}) > length(${text}) or lower(${text} collate "C") like regexp_replace(search_fold(${word}), '', '%', 'g'))`
  return and(...searchWords(search).map(mayHold), hasWords(sql`search_fold(${text})`, search))!
}

/** Gives Payload's `like`, with which the CMS searches every list, the same folding. */
export function foldSearches(adapter: PostgresAdapter): PostgresAdapter {
  const { operators } = adapter
  adapter.operators = {
    ...operators,
    like(column, pattern) {
      // Payload wraps each word in percent signs. Its other patterns match the paths of its own rows.
      const [, word = ''] = /^%(.+)%$/s.exec(String(pattern)) ?? []
      return searchWords(word).length > 0
        ? foldsToHold(column, word)
        : operators.like(column, pattern)
    },
  }
  return adapter
}
