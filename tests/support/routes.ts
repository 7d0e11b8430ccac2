import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { shopDir } from './shop.ts'

/** The address of every page in the shop's current site version. */
export function publishedRoutes() {
  const manifest = JSON.parse(readFileSync(join(shopDir(), 'release/manifest.json'), 'utf8'))
  return (manifest.files as { path: string }[])
    .filter(({ path }) => path.endsWith('.html') && !path.startsWith('/lists/'))
    .map(({ path }) => path.replace(/(index)?\.html$/, ''))
    .sort()
}

export const isProfile = (route: string) => /^\/artists\/[0-9a-f-]{36}$/.test(route)

/** The same, with one profile standing for all. */
export function distinctRoutes() {
  const routes = publishedRoutes()
  return [...routes.filter((route) => !isProfile(route)), ...routes.filter(isProfile).slice(0, 1)]
}
