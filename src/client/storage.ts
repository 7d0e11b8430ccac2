type Area = 'localStorage' | 'sessionStorage'

// A browser that blocks storage, or has filled it, throws on any use. The shop works without it.

export function readStored(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(key)
  } catch {
    return null
  }
}

/** Null removes the entry. Returns whether the browser took it. */
export function writeStored(
  key: string,
  value: string | null,
  area: Area = 'localStorage',
): boolean {
  try {
    if (value === null) window[area].removeItem(key)
    else window[area].setItem(key, value)
    return true
  } catch {
    return false
  }
}
