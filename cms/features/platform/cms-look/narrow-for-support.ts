import type { SanitizedConfig } from 'payload'
import { SUPPORT_COLLECTIONS } from '../../../domain/accounts/roles.ts'

/** Support can read whatever is public, and the CMS would list all of it for them. */
export function narrowForSupport(config: SanitizedConfig): SanitizedConfig {
  for (const { slug, admin } of [...config.collections, ...config.globals]) {
    const { hidden } = admin
    if (hidden === true || SUPPORT_COLLECTIONS.includes(slug)) continue
    admin.hidden = (
      args: Parameters<Extract<typeof hidden, (...args: never) => unknown>>[0],
    ): boolean =>
      args.user?.role === 'support' || (typeof hidden === 'function' && hidden(args as never))
  }
  return config
}
