import { Hono } from 'hono'
import { proxy } from 'hono/proxy'
import { trimTrailingSlash } from 'hono/trailing-slash'
import type { DemoFile } from '../demo-file.ts'
import { demoAssets } from './assets.ts'
import { inboxPages, noticePage } from './inbox-pages.ts'
import { loginsPage } from './logins-page.ts'

const PAYMENTS = '/demo/payments'

// Mail is styled inline. It may load nothing from outside the shop.
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'"

/** Everything under `/demo`, so that one forwarded port is enough to try the whole shop. */
export function demoRoutes(demo: DemoFile): Hono {
  const routes = new Hono()
  const { paymentsUrl, inboxUrl } = demo

  if (paymentsUrl) {
    // Only the hosted pages: the simulator's API and switches stay on their own loopback port.
    routes.on(['GET', 'POST'], `${PAYMENTS}/pay/*`, (context) => {
      const { pathname, search } = new URL(context.req.url)
      const target = paymentsUrl + pathname.slice(PAYMENTS.length) + search
      return proxy(target, { raw: context.req.raw, redirect: 'manual' })
    })
  }

  routes.use('/demo/*', trimTrailingSlash(), async (context, next) => {
    await next()
    context.header('cache-control', 'no-store')
    context.header('content-security-policy', POLICY)
  })
  routes.get('/demo', (context) => context.html(loginsPage(demo)))
  routes.route('/demo/assets', demoAssets())
  if (inboxUrl) return routes.route('/demo/inbox', inboxPages(inboxUrl))
  return routes.get('/demo/inbox', (context) =>
    context.html(noticePage('This shop sends real mail, through the server in SMTP_URL.')),
  )
}
