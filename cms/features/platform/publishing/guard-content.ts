import type { Endpoint, PayloadHandler, SanitizedConfig } from 'payload'
import { keepPendingGlobalDraft } from './drafts.ts'
import { refuseIfUsed } from './refuse-if-used.ts'
import { sharePosition } from './reorder.ts'
import { restoreAsDraft, restoreGlobalAsDraft } from './restore-version.ts'

/** Payload's collections share their route objects, so this one is copied. */
function withRestore(routes: Endpoint[] | false, handler: PayloadHandler): Endpoint[] {
  return (routes || []).map((route) =>
    route.method === 'post' && route.path === '/versions/:id' ? { ...route, handler } : route,
  )
}

/** Gives every collection and global, a plugin's too, the same rules of order, history and deletion. */
export function guardContent(config: SanitizedConfig): SanitizedConfig {
  for (const collection of config.collections) {
    const { slug, hooks, auth, orderable, versions } = collection
    if (slug.startsWith('payload-')) continue
    // An account's deletion has rules of its own.
    if (!auth) hooks.beforeDelete = [...new Set([...hooks.beforeDelete, refuseIfUsed])]
    if (orderable) hooks.afterChange = [sharePosition, ...hooks.afterChange]
    if (versions?.drafts)
      collection.endpoints = withRestore(collection.endpoints, restoreAsDraft(collection))
  }
  for (const global of config.globals.filter(({ versions }) => versions?.drafts)) {
    const { hooks } = global
    hooks.beforeOperation = [...(hooks.beforeOperation ?? []), keepPendingGlobalDraft]
    global.endpoints = withRestore(global.endpoints, restoreGlobalAsDraft(global))
  }
  return config
}
