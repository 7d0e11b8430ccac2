import react from '@astrojs/react'
import type { AstroIntegration } from 'astro'
import { join } from 'node:path'

const clientEntrypoint = join(import.meta.dirname, '../ui/island/hydrate.tsx')

/** Astro's React integration, with every island started by our own `hydrate`. */
export function reactIslands(): AstroIntegration {
  const { name, hooks } = react()
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': (options) =>
        hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) => options.addRenderer({ ...renderer, clientEntrypoint }),
        }),
    },
  }
}
