import { snapshot } from './snapshot.ts'

/** The path that a visitor sees: during the build, Astro's own ends in `.html`. */
export function publicPath(url: URL): string {
  return url.pathname.replace(/((?<=^\/)index)?\.html$/, '')
}

export function absoluteUrl(path: string): string {
  return new URL(path, snapshot.shopUrl).href
}
