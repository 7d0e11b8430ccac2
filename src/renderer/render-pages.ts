// The renderer's entry. `SITE_SNAPSHOT=<file> node prerender-entry.mjs <folder>` writes every page.
import { installRenderScope, renderForPrerender } from 'astro/app'
import { createApp } from 'astro/app/entrypoint'
import { StaticPaths } from 'astro:static-paths'
import { AsyncLocalStorage } from 'node:async_hooks'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

async function renderPages(siteDir: string): Promise<void> {
  installRenderScope(new AsyncLocalStorage())
  const app = createApp()
  const { paths } = await new StaticPaths(app).getAllWithMetadata()
  for (const { pathname, route } of paths) {
    const file = route.type === 'page' ? `${pathname === '/' ? '/index' : pathname}.html` : pathname
    const request = new Request(new URL(encodeURI(file), 'http://localhost'))
    const { response } = await renderForPrerender(app, request, { routeData: route })
    if (response.headers.has('location'))
      throw new Error(`${pathname} redirects, which a file cannot`)
    const location = join(siteDir, file)
    mkdirSync(dirname(location), { recursive: true })
    writeFileSync(location, await response.bytes(), { flag: 'wx' })
  }
}

// Not awaited: the pages' modules import this one, and would wait for it to end. Node also ends when
// a page waits for something that never comes, so only the last page's end counts as success.
process.exitCode = 1
renderPages(process.argv[2]!).then(() => (process.exitCode = 0), console.error)
