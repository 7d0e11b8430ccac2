import type { AstroIntegration } from 'astro'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'

/**
 * Has `astro build` stop short of the pages, and keep in `rendererDir` the program that makes them.
 * Bundling is most of a build and needs no content, so it is done once and not at every publish.
 */
export function keepRenderer(rendererDir: string): AstroIntegration {
  const name = 'keep-renderer'
  return {
    name,
    hooks: {
      'astro:config:done': ({ setAdapter }) =>
        setAdapter({
          name,
          entrypointResolution: 'auto',
          adapterFeatures: { buildOutput: 'static' },
          supportedAstroFeatures: { staticOutput: 'stable', sharpImageService: 'stable' },
        }),

      'astro:build:setup'({ updateConfig }) {
        const rolldownOptions = {
          input: { 'prerender-entry': join(import.meta.dirname, 'render-pages.ts') },
          output: { entryFileNames: '[name].mjs' },
        }
        // With its libraries inside, it starts without searching `node_modules`.
        const prerender = { resolve: { noExternal: true as const }, build: { rolldownOptions } }
        updateConfig({ environments: { prerender } })
      },

      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer((astros, { outputDirectories }) => ({
          name,
          setup: () => cp(outputDirectories.prerender, rendererDir, { recursive: true }),
          getStaticPaths: () => Promise.resolve({ paths: [] }),
          render: astros.render,
        })),
    },
  }
}
