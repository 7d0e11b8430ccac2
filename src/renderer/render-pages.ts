// The renderer's entry. `SITE_SNAPSHOT=<file> node prerender-entry.mjs <output>` renders every page.
// They go into one file, with their hashes beside it, so the web process reads only those that changed.
// With an address after `<output>`, it renders that page alone, for a preview.
import { installRenderScope, renderForPrerender } from 'astro/app'
import { createApp } from 'astro/app/entrypoint'
import { StaticPaths } from 'astro:static-paths'
import { AsyncLocalStorage } from 'node:async_hooks'
import { hash } from 'node:crypto'
import { openSync, writeFileSync } from 'node:fs'
import type { RenderedPage } from '../../cms/domain/site/rendered-page.ts'

async function renderPages(output: string, only?: string): Promise<void> {
  installRenderScope(new AsyncLocalStorage())
  const app = createApp()
  const bodies = openSync(output, 'w')
  const pages = new Map<string, RenderedPage>()
  let start = 0

  for (const { pathname, route } of (await new StaticPaths(app).getAllWithMetadata()).paths) {
    if (only && (pathname !== only || route.type !== 'page')) continue
    const path = route.type === 'page' ? `${pathname === '/' ? '/index' : pathname}.html` : pathname
    if (pages.has(path)) throw new Error(`Two routes make ${pathname}`)
    const request = new Request(new URL(encodeURI(path), 'http://localhost'))
    const { response } = await renderForPrerender(app, request, { routeData: route })
    if (response.headers.has('location'))
      throw new Error(`${pathname} redirects, which a file cannot`)

    const body = await response.bytes()
    writeFileSync(bodies, body)
    pages.set(path, { path, sha256: hash('sha256', body), start, length: body.length })
    start += body.length
  }
  writeFileSync(`${output}.json`, JSON.stringify([...pages.values()]))
}

// Not awaited: the pages' modules import this one, and would wait for it to end. Node also ends when
// a page waits for something that never comes, so only the last page's end counts as success.
process.exitCode = 1
renderPages(process.argv[2]!, process.argv[3]).then(() => (process.exitCode = 0), console.error)
