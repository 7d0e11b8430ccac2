import { useSyncExternalStore } from 'react'

const neverChanges = () => (): void => undefined

/** False in the built page and while it hydrates, when a press on a button would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  )
}
