import { Hono } from 'hono'
import { proxy } from 'hono/proxy'
import type { DemoFile } from '../demo-file.ts'

/** Everything under `/demo`, so that one forwarded port is enough to try the whole shop. */
export function demoRoutes(demo: DemoFile): Hono {
  const routes = new Hono()
  const { paymentsUrl } = demo

  if (paymentsUrl) {
    // Only the hosted pages: the simulator's API and switches stay on their own loopback port.
    routes.on(['GET', 'POST'], '/demo/payments/pay/*', (context) => {
      const { pathname, search } = new URL(context.req.url)
      const target = paymentsUrl + pathname.slice('/demo/payments'.length) + search
      return proxy(target, { raw: context.req.raw, redirect: 'manual' })
    })
  }
  return routes
}
