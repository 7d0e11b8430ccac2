import { emailAddress } from './email-address.ts'

/**
 * The words of a search, each of which must be found. A dash, comma or slash parts them as a space
 * does, except in an e-mail address. The database folds them: see `cms/adapters/folded-search.ts`.
 */
export function searchWords(search: string): string[] {
  const words = search
    .split(/\s+/)
    .flatMap((word) =>
      word.includes('@')
        ? (emailAddress.safeParse(word).data ?? word)
        : word.split(/[\p{Pd},،、，/]/u),
    )
  return [...new Set(words)].filter((word) => /[\p{L}\p{N}\p{So}]/u.test(word))
}
