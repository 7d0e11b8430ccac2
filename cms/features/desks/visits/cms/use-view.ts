import { useSearchParams } from 'next/navigation.js'

/** Null takes one away. */
export type Change = (changes: Record<string, string | null>) => void

/** The period and the narrowing are in the address, so Back undoes them and a link keeps them. */
export function useView(): [query: URLSearchParams, change: Change] {
  const query = new URLSearchParams(useSearchParams())
  return [
    query,
    (changes) => {
      const next = new URLSearchParams(query)
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) next.delete(name)
        else next.set(name, value)
      }
      history.pushState(null, '', `?${next}`)
    },
  ]
}
