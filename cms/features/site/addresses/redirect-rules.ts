import { linkTarget } from '../../../domain/site/link-target.ts'

const ANY_ORIGIN = 'http://site'

/** The path of an old address, however it was typed or pasted: decoded, and in small letters. */
export function toPath(typed: string): string | null {
  const text = typed.trim()
  const url = URL.parse(linkTarget(text) ?? `/${text}`, ANY_ORIGIN)
  if (!url?.protocol.startsWith('http')) return null
  try {
    return decodeURI(url.pathname)
      .toLowerCase()
      .replace(/(?<=.)\/+$/, '')
  } catch {
    return null
  }
}

/** The path that a link leads to on this site, or null if it leaves. */
export function pathOnSite(link: string, shopUrl: string): string | null {
  return URL.parse(link, shopUrl)?.origin === new URL(shopUrl).origin ? toPath(link) : null
}

/** Leads each old address straight to the end of its chain. One that goes round in a circle is left out. */
export function withoutChains(
  redirects: Map<string, string>,
  shopUrl: string,
): Record<string, string> {
  function end(link: string, passed: string[]): string | null {
    const path = pathOnSite(link, shopUrl) ?? ''
    if (passed.includes(path)) return null
    const next = redirects.get(path)
    return next ? end(next, [...passed, path]) : link
  }
  const ends = [...redirects].map(([from, to]) => [from, end(to, [from])])
  return Object.fromEntries(ends.filter(([, to]) => to)) as Record<string, string>
}
