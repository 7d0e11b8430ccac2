import { type ComponentType, startTransition } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { IslandBoundary } from './IslandBoundary.tsx'
import { surviveTranslation } from './survive-translation.ts'

/** A page that was translated before this script came differs from the built one, and is redrawn. */
function onRecoverableError(error: unknown): void {
  if (!document.querySelector('font')) reportError(error)
}

/** Astro calls this for each island, so none can be without its boundary or break when translated. */
export default function hydrate(island: Element) {
  return (Island: ComponentType, props: object, slots: object): void => {
    if (Object.keys(slots).length > 0) throw new Error('An island takes props, and no children')
    const options = { identifierPrefix: island.getAttribute('prefix') ?? '', onRecoverableError }
    const content = (
      <IslandBoundary>
        <Island {...props} />
      </IslandBoundary>
    )
    startTransition(() => surviveTranslation(island, hydrateRoot(island, content, options)))
  }
}
