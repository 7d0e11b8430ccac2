import { launch } from 'chrome-launcher'
import lighthouse from 'lighthouse'
import { chromium } from 'playwright'
import playwrightConfig from '../../playwright.config.ts'
import { must } from '../support/client.ts'
import { visitor } from '../support/people.ts'
import { isProfile } from '../support/routes.ts'
import { shop } from '../support/shop.ts'
import { atLeast, median, type Note, type Size, under } from './figures.ts'

const BUILDER = '/create'
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
/** The pages whose content grows with the shop. */
const GROWING = ['/', '/artists', '/reviews']

/** The sitemap's pages, with one profile standing for all. */
async function publicPages(size: Size) {
  const sitemap: string = await must(visitor().get('/sitemap.xml'))
  const paths = [...sitemap.matchAll(/<loc>(.+?)</g)].map(([, url]) => new URL(url).pathname)
  const single = paths.filter((path) => !isProfile(path) && !path.includes('/page/'))
  const pages = [...(size === 'usual' ? single : GROWING), paths.find(isProfile)!, BUILDER]
  return [...new Set(pages)]
}

/** Now and then Chromium's trace lacks the page's start. That says nothing about the page. */
async function report(path: string, port: number, tries = 3) {
  const { lhr } = (await lighthouse(shop().shopUrl + path, { port, onlyCategories: CATEGORIES }))!
  if (lhr.categories.performance.score !== null) return lhr
  if (tries > 1) return report(path, port, tries - 1)
  throw new Error(`Lighthouse failed on ${path}: ${lhr.runtimeError?.message}`)
}

async function audit(path: string, port: number) {
  const lhr = await report(path, port)
  const faults = Object.values(lhr.categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight }) => weight > 0 && (lhr.audits[id].score ?? 1) < 0.95)
    .map(({ id }) => `${id} ${lhr.audits[id].displayValue ?? ''}`.trim())
  const scores = CATEGORIES.map((name) => Math.round(lhr.categories[name].score! * 100))
  console.log(`      ${path} ${scores.join(' ')} ${faults.join(', ')}`)
  const [performance, accessibility, practices, seo] = scores
  return {
    performance,
    accessibility,
    practices,
    seo,
    speedOfMachine: lhr.environment.benchmarkIndex,
    shift: lhr.audits['cumulative-layout-shift'].numericValue!,
  }
}

/** Lighthouse's own phone and network. Each figure is that of the worst page. */
export async function measureLighthouse(note: Note, size: Size, rounds: number) {
  const { executablePath = chromium.executablePath(), args = [] } =
    playwrightConfig.use!.launchOptions!
  // Not through Playwright, whose own scripts would count against the page.
  const { port, kill } = await launch({
    chromePath: executablePath,
    chromeFlags: ['--headless', ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  })
  try {
    for (let round = 0; round < rounds; round++) {
      const pages: ({ path: string } & Awaited<ReturnType<typeof audit>>)[] = []
      for (const path of await publicPages(size)) pages.push({ path, ...(await audit(path, port)) })
      const lowest = (
        score: 'performance' | 'accessibility' | 'practices' | 'seo',
        among = pages,
      ) => Math.min(...among.map((page) => page[score]))
      note(
        { name: "Lighthouse's benchmark index of this machine" },
        median(pages.map((page) => page.speedOfMachine)),
      )
      const builder = pages.filter(({ path }) => path === BUILDER)
      const others = pages.filter(({ path }) => path !== BUILDER)

      note(
        { name: 'Lighthouse performance, worst public page', ...atLeast(98) },
        lowest('performance', others),
      )
      note(
        { name: 'Lighthouse performance, builder', ...atLeast(95) },
        lowest('performance', builder),
      )
      note(
        { name: 'Lighthouse accessibility, worst page', ...atLeast(100) },
        lowest('accessibility'),
      )
      note({ name: 'Lighthouse best practices, worst page', ...atLeast(100) }, lowest('practices'))
      note({ name: 'Lighthouse SEO, worst page', ...atLeast(100) }, lowest('seo'))
      note(
        { name: 'Layout shift, worst page', digits: 3, ...under(0.02) },
        Math.max(...pages.map(({ shift }) => shift)),
      )
    }
  } finally {
    kill()
  }
}
