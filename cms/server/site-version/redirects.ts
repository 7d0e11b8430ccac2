import { plainBytes, type SiteVersionFile } from './site-version.ts'

/** A header holds only ASCII. What is already encoded stays so. */
const encode = (link: string): string => link.replace(/[^!-~]+/g, encodeURI)

/** From each old path, encoded and in small letters as `mendPath` gives it, to its `Location`. */
export function readRedirects({ content }: SiteVersionFile): Map<string, string> {
  const listed = JSON.parse(plainBytes(content).toString()) as Record<string, string>
  return new Map(
    Object.entries(listed).map(([from, to]) => [encodeURI(from).toLowerCase(), encode(to)]),
  )
}

/** A campaign's marks follow a visitor to the new address, unless that has a query of its own. */
export function withQuery(target: string, query: string): string {
  return target.includes('?') ? target : target.replace(/#|$/, (end) => query + end)
}
