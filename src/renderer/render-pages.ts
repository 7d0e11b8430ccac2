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
    const location = join(siteDir, file)
    mkdirSync(dirname(location), { recursive: true })
    writeFileSync(location, await response.bytes())
  }
}

// Not awaited: the pages' modules import this one, and would wait for it to end.
renderPages(process.argv[2]!).catch((error: unknown) => {
  console.error(error)
  process.exitCode = 1
})
