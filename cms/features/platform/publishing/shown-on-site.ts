import type { CollectionConfig, GlobalConfig, PayloadRequest, LivePreviewConfig } from 'payload'
import { PREVIEW_PANE } from '../../../domain/site/preview.ts'
import { raiseContentVersion } from './content-version.ts'

const republish = ({ req }: { req: PayloadRequest }): Promise<void> => raiseContentVersion(req)

const livePreview: LivePreviewConfig = {
  url: PREVIEW_PANE,
  breakpoints: [
    { name: 'phone', label: 'Phone', width: 390, height: 760 },
    { name: 'laptop', label: 'Laptop', width: 1280, height: 800 },
  ],
}

/** Whatever has an address on the site can be previewed beside its form. */
function withLivePreview<Admin extends { preview?: unknown }>(admin?: Admin): Admin | undefined {
  return admin?.preview ? { ...admin, livePreview } : admin
}

/** Publishes the site again after every change. One that alters no page costs no build. */
export function shownOnSite(collection: CollectionConfig): CollectionConfig {
  const { hooks } = collection
  return {
    ...collection,
    admin: withLivePreview(collection.admin),
    hooks: {
      ...hooks,
      afterChange: [...(hooks?.afterChange ?? []), republish],
      afterDelete: [...(hooks?.afterDelete ?? []), republish],
    },
  }
}

export function globalShownOnSite(global: GlobalConfig): GlobalConfig {
  const { hooks } = global
  return {
    ...global,
    admin: withLivePreview(global.admin),
    hooks: { ...hooks, afterChange: [...(hooks?.afterChange ?? []), republish] },
  }
}

/** The "View on site" button of an edit screen. */
export const viewOnSite = {
  PreviewButton: '/features/platform/publishing/ViewOnSite.tsx#ViewOnSite',
}
