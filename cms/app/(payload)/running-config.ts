import type { Payload, SanitizedConfig } from 'payload'

/**
 * The web process opens Payload before it serves the CMS. Borrowing that instance's config keeps
 * the shop's code and settings out of Next's bundle, so one build serves every shop.
 */
export function runningConfig(): Promise<SanitizedConfig> {
  const { _payload: instances } = globalThis as {
    _payload?: Map<string, { payload: Payload | null }>
  }
  const config = instances?.get('default')?.payload?.config
  if (!config) throw new Error('The CMS runs only inside the web process')
  return Promise.resolve(config)
}
