import path from 'node:path'
import tailwindcss from '@tailwindcss/vite'
import { defineConfig } from 'astro/config'
import { BUILD_TARGETS } from './src/content/browsers.ts'
import { keepRenderer } from './src/renderer/keep-renderer.ts'
import { reactIslands } from './src/renderer/react-islands.ts'
import { SCRIPT_GROUPS } from './src/renderer/script-groups.ts'

// Everything a build writes goes into its own folder, so that builds can run side by side.
const buildDir = path.resolve(import.meta.dirname, process.env.SITE_BUILD_DIR ?? '.builds/local')

/**
 * Astro starts a development server to generate types before each build, and that server would
 * prebundle React for a browser that never comes.
 * @type {import('vite').Plugin}
 */
const skipPrebundling = {
  name: 'skip-prebundling',
  apply: () => process.argv.includes('build'),
  configResolved({ environments }) {
    for (const { optimizeDeps } of Object.values(environments)) optimizeDeps.include = []
  },
}

/**
 * Astro builds scripts for the newest browsers, whatever its config asks.
 * @type {import('vite').Plugin}
 */
const targetBrowsers = {
  name: 'target-browsers',
  configEnvironment: (name) => (name === 'client' ? { build: { target: BUILD_TARGETS } } : null),
}

export default defineConfig({
  outDir: path.join(buildDir, 'site'),
  cacheDir: path.join(buildDir, 'astro-cache'),
  // Given a snapshot, a build makes the whole site. The publisher gives it none: see `keepRenderer`.
  adapter: process.env.SITE_SNAPSHOT ? undefined : keepRenderer(path.join(buildDir, 'renderer')),
  trailingSlash: 'never',
  // Keeps the space between a word and an element on the next line, as HTML does.
  compressHTML: true,
  build: { format: 'file', inlineStylesheets: 'never' },
  integrations: [reactIslands()],
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' data: blob:",
        "media-src 'self' blob:",
        "form-action 'self'",
        "base-uri 'none'",
        "object-src 'none'",
      ],
    },
  },
  vite: {
    cacheDir: path.join(buildDir, 'vite-cache'),
    plugins: [tailwindcss(), skipPrebundling, targetBrowsers],
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: SCRIPT_GROUPS } } } },
      },
    },
    // lazyBarrel compiles only the icons in use, out of the thousands that their package lists.
    build: {
      cssTarget: BUILD_TARGETS,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { experimental: { lazyBarrel: true } },
    },
  },
})
