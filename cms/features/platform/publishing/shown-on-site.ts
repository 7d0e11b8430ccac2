import type { CollectionConfig, GlobalConfig, PayloadRequest } from 'payload'
import { raiseContentVersion } from './content-version.ts'

const republish = ({ req }: { req: PayloadRequest }): Promise<void> => raiseContentVersion(req)

/** Publishes the site again after every change. One that alters no page costs no build. */
export function shownOnSite(collection: CollectionConfig): CollectionConfig {
  const { hooks } = collection
  return {
    ...collection,
    hooks: {
      ...hooks,
      afterChange: [...(hooks?.afterChange ?? []), republish],
      afterDelete: [...(hooks?.afterDelete ?? []), republish],
    },
  }
}

export function globalShownOnSite(global: GlobalConfig): GlobalConfig {
  const { hooks } = global
  return { ...global, hooks: { ...hooks, afterChange: [...(hooks?.afterChange ?? []), republish] } }
}

/** The "View on site" button of an edit screen. */
export const viewOnSite = {
  PreviewButton: '/features/platform/publishing/ViewOnSite.tsx#ViewOnSite',
}
