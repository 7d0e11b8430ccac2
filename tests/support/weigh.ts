import type { Page, Request } from 'playwright/test'

/** Compressed kB on the wire for a first visit, with every picture, before any interaction. */
export async function weigh(page: Page, route: string) {
  const requests: Request[] = []
  page.on('request', (request) => requests.push(request))
  await page.goto(route)
  await page.evaluate(async () => {
    for (const image of document.images) image.loading = 'eager'
    await Promise.all([
      document.fonts.ready,
      ...[...document.images].map((image) => image.decode()),
    ])
  })
  await page.waitForLoadState('networkidle')
  const files = await Promise.all(
    requests.map(async (request) => ({
      type: request.resourceType(),
      bytes: (await request.sizes()).responseBodySize,
    })),
  )
  const kB = (type?: string) =>
    files.filter((file) => !type || file.type === type).reduce((sum, { bytes }) => sum + bytes, 0) /
    1000
  return {
    script: kB('script'),
    css: kB('stylesheet'),
    all: kB(),
    addresses: requests.map((request) => request.url()),
  }
}
