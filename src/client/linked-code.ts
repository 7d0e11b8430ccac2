import { readStored, writeStored } from './storage.ts'

const KEY = 'linkedCode'

/** For a browser that blocks storage, where the code lasts as long as the page. */
let unstored: string | null = null

/** The discount code that a link brought. It waits here until it is ordered with or replaced. */
export function linkedCode(): string | null {
  return unstored ?? readStored(KEY)
}

export function forgetLinkedCode(): void {
  unstored = null
  writeStored(KEY, null)
}

/** Takes `?code=` out of the address, so that a reload does not bring back a code that was removed. */
export function keepLinkedCode(): boolean {
  const address = new URL(location.href)
  const code = address.searchParams.get('code')?.trim().slice(0, 100)
  if (!code) return false
  address.searchParams.delete('code')
  history.replaceState(history.state, '', address)
  if (writeStored(KEY, code)) return true
  unstored = code
  return false
}
