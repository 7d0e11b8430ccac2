import { settings } from './settings.ts'

const LOOPBACK_TWINS: Record<string, string> = { localhost: '127.0.0.1', '127.0.0.1': 'localhost' }

/** `localhost` and `127.0.0.1` are one shop to a person, but two sites to a browser. */
export function loopbackTwin(): URL | null {
  const url = new URL(settings().shopUrl)
  const twin = LOOPBACK_TWINS[url.hostname]
  if (!twin) return null
  url.hostname = twin
  return url
}

/** The origins whose pages may act with a visitor's cookie. */
export function shopOrigins(): string[] {
  const twin = loopbackTwin()
  return twin ? [settings().shopUrl, twin.origin] : [settings().shopUrl]
}
