import { type BrowserContext, test as base, expect, type Page } from 'playwright/test'
import { type Client, randomAddress } from './client.ts'
import { shop } from './shop.ts'

export { expect }

interface Fixtures {
  /** What went wrong in any browser of the test. Anything left here fails it. */
  problems: { seen: string[]; allowed: RegExp[] }
  /** Expects a refusal with this status, or a console error that matches. */
  allow(...expected: (number | RegExp)[]): void
  /** Gives `page` the login of an API client. If it had a login, it is left blank. */
  logInAs(person: Client): Promise<void>
  /** A page in another browser, logged in if a person is given. */
  otherBrowser(person?: Client, options?: object): Promise<Page>
  /** Tidies up when the test has ended, passed or not, and its pages can ask for nothing more. */
  afterwards(tidyUp: () => Promise<unknown>): void
}

async function watchForProblems(context: BrowserContext, seen: string[]) {
  const { shopUrl } = shop()
  await context.setExtraHTTPHeaders({ 'x-forwarded-for': randomAddress() })
  context.on('console', (message) => {
    if (message.type() === 'error') seen.push(`${message.text()} (${message.location().url})`)
  })
  context.on('weberror', (error) => seen.push(`Uncaught: ${error.error().stack}`))
  context.on('request', (request) => {
    const url = new URL(request.url())
    if (url.protocol.startsWith('http') && url.origin !== shopUrl) {
      seen.push(`A request left the shop: ${url}`)
    }
  })
  await context.addInitScript(() => {
    document.addEventListener('securitypolicyviolation', (event) => {
      console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`)
    })
  })
}

async function adoptLogin(context: BrowserContext, person: Client) {
  const url = shop().shopUrl
  // An open page would go on asking for the last person's things as the new one, and be refused.
  if ((await context.cookies()).some(({ name }) => name.endsWith('token'))) {
    await Promise.all(context.pages().map((page) => page.goto('about:blank')))
  }
  await context.addCookies(
    [...person.cookies].map(([name, value]) => {
      // As the shop sets them: only the login token is hidden from scripts.
      return { name, value, url, sameSite: 'Lax' as const, httpOnly: name.endsWith('token') }
    }),
  )
}

export const test = base.extend<Fixtures>({
  baseURL: ({}, use) => use(shop().shopUrl),

  problems: async ({}, use) => {
    const problems: Fixtures['problems'] = { seen: [], allowed: [] }
    await use(problems)
    const unexpected = problems.seen.filter((text) => !problems.allowed.some((ok) => ok.test(text)))
    expect(unexpected, 'errors in the browser').toEqual([])
  },

  context: async ({ context, problems }, use) => {
    await watchForProblems(context, problems.seen)
    await use(context)
  },

  allow: ({ problems }, use) =>
    use((...expected) => {
      for (const each of expected) {
        problems.allowed.push(typeof each === 'number' ? new RegExp(`status of ${each}`) : each)
      }
    }),

  logInAs: ({ context }, use) => use((person) => adoptLogin(context, person)),

  otherBrowser: async ({ browser, problems }, use) => {
    const contexts: BrowserContext[] = []
    await use(async (person, options) => {
      const context = await browser.newContext({ baseURL: shop().shopUrl, ...options })
      contexts.push(context)
      await watchForProblems(context, problems.seen)
      if (person) await adoptLogin(context, person)
      return context.newPage()
    })
    await Promise.all(contexts.map((context) => context.close()))
  },

  afterwards: async ({ browser }, use) => {
    const tasks: (() => Promise<unknown>)[] = []
    await use((tidyUp) => void tasks.push(tidyUp))
    const pages = browser.contexts().flatMap((context) => context.pages())
    await Promise.all(pages.map((page) => page.close()))
    for (const tidyUp of tasks) await tidyUp()
  },
})
