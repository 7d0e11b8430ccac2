import { useState } from 'react'

/** State that lives in the address, so that a reload or a link from a mail opens the same view. */
export function useQueryValue(name: string): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(() => new URLSearchParams(location.search).get(name))
  return [
    value,
    (next) => {
      const address = new URL(location.href)
      if (next === null) address.searchParams.delete(name)
      else address.searchParams.set(name, next)
      history.replaceState(null, '', address)
      setValue(next)
    },
  ]
}
