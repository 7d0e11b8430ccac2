import type {
  CollectionConfig,
  CollectionSlug,
  Endpoint,
  GlobalConfig,
  SanitizedConfig,
} from 'payload'
import { editors, nobody, type Rule, staff } from '../access/rules.ts'
import { cleanInput } from './clean-input.ts'
import type { Feature } from './feature.ts'
import { Refusal } from './refusal.ts'
import { searchAcrossFields } from './search-across-fields.ts'

interface Assembly {
  collections: CollectionConfig[]
  globals: GlobalConfig[]
  endpoints: Endpoint[]
  custom: { features: Feature[] }
}

/** Payload lets anyone who is logged in through a rule that is left out, so none may be. */
function requireRules(owner: CollectionConfig | GlobalConfig, names: string[]): void {
  const needed = owner.versions ? [...names, 'readVersions'] : names
  const missing = needed.filter((name) => !(name in (owner.access ?? {})))
  if (missing.length)
    throw new Error(`"${owner.slug}" has no access rule for ${missing.join(', ')}`)
}

const cleanData = <Data>({ data }: { data?: Data }): Data | undefined => cleanInput(data)

/** Joins the features, and gives every collection and global the same guards. */
export function assemble(features: Feature[]): Assembly {
  let endpoints = features.flatMap((feature) => feature.endpoints ?? [])

  const collections = features
    .flatMap((feature) => feature.collections ?? [])
    .map((collection): CollectionConfig => {
      const rules = ['create', 'read', 'update', 'delete']
      requireRules(collection, collection.auth ? [...rules, 'admin', 'unlock'] : rules)
      // Payload looks only at a collection's own endpoints for a path under its slug.
      const prefix = `/${collection.slug}`
      const own = endpoints.filter(({ path }) => `${path}/`.startsWith(`${prefix}/`))
      endpoints = endpoints.filter((other) => !own.includes(other))
      const { hooks } = collection
      const added = features.flatMap(
        (feature) => feature.hooks?.[collection.slug as CollectionSlug] ?? [],
      )

      return {
        disableDuplicate: true,
        ...collection,
        access: { readVersions: nobody, unlock: nobody, ...collection.access },
        admin: { hideAPIURL: true, ...collection.admin },
        endpoints: own.map((route) => ({ ...route, path: route.path.slice(prefix.length) || '/' })),
        hooks: {
          ...hooks,
          beforeOperation: [searchAcrossFields, ...(hooks?.beforeOperation ?? [])],
          beforeValidate: [cleanData, ...(hooks?.beforeValidate ?? [])],
          afterChange: [hooks, ...added].flatMap((each) => each?.afterChange ?? []),
          beforeDelete: [hooks, ...added].flatMap((each) => each?.beforeDelete ?? []),
        },
      }
    })

  const globals = features
    .flatMap((feature) => feature.globals ?? [])
    .map((global): GlobalConfig => {
      requireRules(global, ['read', 'update'])
      return {
        ...global,
        access: { readVersions: nobody, ...global.access },
        admin: { hideAPIURL: true, ...global.admin },
        hooks: {
          ...global.hooks,
          beforeValidate: [cleanData, ...(global.hooks?.beforeValidate ?? [])],
        },
      }
    })

  return { collections, globals, endpoints, custom: { features } }
}

function keepFor(rule: Rule, routes: Endpoint[], path: string): void {
  for (const route of routes.filter((each) => each.path === path)) {
    const { handler } = route
    route.handler = (req) => {
      if (!rule({ req })) throw new Refusal(403, 'Access denied')
      return handler(req)
    }
  }
}

/** Payload's SQL for deleting a preference fails when there is none. */
function deleteOnlyIfStored(routes: Endpoint[]): void {
  for (const route of routes.filter(
    ({ method, path }) => method === 'delete' && path === '/:key',
  )) {
    const { handler } = route
    route.handler = async (req) => {
      const where = {
        key: { equals: req.routeParams?.key },
        'user.value': { equals: req.user?.id },
      }
      const stored = await req.payload.count({ collection: 'payload-preferences', where, req })
      if (stored.totalDocs === 0) throw new Refusal(404, 'Not found')
      return handler(req)
    }
  }
}

/** Payload's own collections come with rules that admit every customer. */
export function guardPayloadCollections(config: SanitizedConfig): SanitizedConfig {
  for (const collection of config.collections) {
    if (!collection.slug.startsWith('payload-')) continue
    const usedByCms = ['payload-preferences', 'payload-locked-documents'].includes(collection.slug)
    for (const name of ['create', 'read', 'update', 'delete', 'unlock', 'readVersions'] as const) {
      const own = collection.access[name] ?? nobody
      collection.access[name] = usedByCms ? (args) => staff(args) && own(args) : nobody
    }
    deleteOnlyIfStored(collection.endpoints || [])
    // The endpoints of preferences write without asking the rules.
    keepFor(staff, collection.endpoints || [], '/:key')
  }
  // This one reads past the rules before it asks them.
  keepFor(editors, config.endpoints, '/reorder')
  return config
}
