/** Prints every route of the sanitised config as JSON. It runs as a process of its own. */
import { shop } from '../../support/shop.ts'

Object.assign(process.env, {
  PAYLOAD_SECRET: 'only the routes are read from this config',
  DATABASE_URL: shop().databaseUrl,
  STRIPE_SECRET_KEY: 'sk_test_unused',
  STRIPE_WEBHOOK_SECRET: shop().webhookSecret,
  SMTP_URL: 'smtp://unused',
})
const config = await (await import('../../../cms/payload.config.ts')).default

const owners = [
  ...config.collections.map(({ slug, endpoints }) => ({ prefix: `/api/${slug}`, endpoints })),
  ...config.globals.map(({ slug, endpoints }) => ({ prefix: `/api/globals/${slug}`, endpoints })),
  { prefix: '/api', endpoints: config.endpoints },
]
const routes: Record<string, { rateLimited: boolean; ours: boolean }> = {}
for (const { prefix, endpoints } of owners) {
  const shapes = new Set<string>()
  for (const { method, path, custom } of endpoints || []) {
    const route = `${method.toUpperCase()} ${prefix}${path.replace(/\/$/, '')}`
    // Of two routes with one shape, only the first can be reached.
    const shape = route.replace(/:\w+/g, ':')
    if (!shapes.has(shape))
      routes[route] = { ours: Boolean(custom), rateLimited: Boolean(custom?.rateLimit) }
    shapes.add(shape)
  }
}
for (const view of Object.values(config.admin.components?.views ?? {})) {
  if ('path' in view) routes[`GET /cms${view.path}`] = { ours: false, rateLimited: false }
}
console.log(JSON.stringify(routes))
