import type { Seen } from '../domain/values/seen.ts'
import { SIGNED_IN_KEY, UNSAVED_KEY } from './browser-storage.ts'

const KEPT_MS = 7 * 86_400_000

export interface Unsaved {
  /** What was typed, by field. */
  values: Record<string, unknown>
  /** What each of those fields held on the server when the typing began. */
  seen?: Seen
}

type Shelf = Record<string, Unsaved & { at: number }>

/** Stands in for a storage that is blocked or full, for as long as the page is open. */
let inMemory: Shelf | undefined

function readShelf(): Shelf {
  try {
    const shelf = inMemory ?? (JSON.parse(localStorage.getItem(UNSAVED_KEY) ?? '{}') as Shelf)
    return Object.fromEntries(
      Object.entries(shelf).filter(([, { at, values }]) => values && Date.now() - at < KEPT_MS),
    )
  } catch {
    return {}
  }
}

function writeShelf(shelf: Shelf): void {
  try {
    if (Object.keys(shelf).length === 0) localStorage.removeItem(UNSAVED_KEY)
    else localStorage.setItem(UNSAVED_KEY, JSON.stringify(shelf))
    inMemory = undefined
  } catch {
    inMemory = shelf
  }
}

function accountId(): string {
  try {
    return localStorage.getItem(SIGNED_IN_KEY)?.split(' ')[0] ?? ''
  } catch {
    return ''
  }
}

export interface UnsavedWords {
  read(): Unsaved | undefined
  /** Null forgets them. */
  write(unsaved: Unsaved | null): void
}

/**
 * Where one form keeps what was typed and not sent, for whoever is logged in now. It outlasts a
 * closed dialog, a reload and a lost login, but not a logout.
 */
export function unsavedWords(name: string): UnsavedWords {
  const key = `${accountId()} ${name}`
  return {
    read: () => readShelf()[key],
    write(unsaved) {
      const shelf = readShelf()
      if (unsaved) shelf[key] = { ...unsaved, at: Date.now() }
      else delete shelf[key]
      writeShelf(shelf)
    },
  }
}

export function forgetUnsavedWords(): void {
  writeShelf({})
}
