import type { Endpoint, SanitizedConfig } from 'payload'
import { requireCheckedLogin } from './login-check.ts'
import { limitQuery } from './query-limits.ts'

/** Payload adds these whether or not the config has a use for them. */
const UNUSED = /^\/(paste-url|:id\/duplicate)/

function guarded(route: Endpoint): Endpoint {
  return {
    ...route,
    handler(req) {
      requireCheckedLogin(req.headers)
      limitQuery(req)
      return route.handler(req)
    },
  }
}

/** Puts the checks that need the login or the parsed query before every route, Payload's too. */
export function guardRoutes(config: SanitizedConfig): SanitizedConfig {
  for (const owner of [config, ...config.collections, ...config.globals]) {
    if (!owner.endpoints) continue
    const hasVersions = 'versions' in owner && owner.versions
    owner.endpoints = owner.endpoints
      .filter(({ path }) => !UNUSED.test(path) && (hasVersions || !path.startsWith('/versions')))
      .map(guarded)
  }
  return config
}
