import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Hono } from 'hono'
import { projectRoot } from '../../adapters/paths.ts'

const SANS = '@fontsource-variable/instrument-sans/files/instrument-sans-latin-wght-normal.woff2'

function read(path: string): Buffer<ArrayBuffer> {
  return readFileSync(join(projectRoot, path))
}

/** These pages are not built by Astro, so they borrow the site's tokens and fonts as files. */
export function demoAssets(): Hono {
  const tokens = read('src/styles/tokens.css').toString().replace('@theme', ':root')
  const assets: Record<string, [type: string, content: string | Buffer<ArrayBuffer>]> = {
    'demo.css': ['text/css', `${tokens}${read('cms/demo/pages/demo.css')}`],
    'keep-fresh.js': ['text/javascript', read('cms/demo/pages/keep-fresh.js')],
    'display.woff2': ['font/woff2', read('src/styles/fonts/fraunces-latin.woff2')],
    'display-italic.woff2': ['font/woff2', read('src/styles/fonts/fraunces-latin-italic.woff2')],
    'sans.woff2': ['font/woff2', readFileSync(new URL(import.meta.resolve(SANS)))],
  }
  const routes = new Hono()
  for (const [name, [type, content]] of Object.entries(assets)) {
    routes.get(`/${name}`, () => new Response(content, { headers: { 'content-type': type } }))
  }
  return routes
}
