import { launch } from 'chrome-launcher'
import lighthouse from 'lighthouse'
import { chromium } from 'playwright'
import playwrightConfig from '../../playwright.config.ts'
import { must } from '../support/client.ts'
import { visitor } from '../support/people.ts'
import { isProfile } from '../support/routes.ts'
import { shop } from '../support/shop.ts'
import { atLeast, type Measure, median, type Note, type Size, under } from './figures.ts'
import { isRepeatedPage } from './seed-pages.ts'

const BUILDER = '/create'
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo']
/** The pages whose content grows with the shop. */
const GROWING = ['/', '/artists', '/reviews']

/** The sitemap's pages, with one profile, one seeded page and one seeded post standing for all. */
async function publicPages(size: Size) {
  const sitemap: string = await must(visitor().get('/sitemap.xml'))
  const paths = [...sitemap.matchAll(/<loc>(.+?)</g)].map(([, url]) => new URL(url).pathname)
  const single = paths.filter(
    (path) => !isProfile(path) && !isRepeatedPage(path) && !path.includes('/page/'),
  )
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

type Audit = Awaited<ReturnType<typeof audit>>

/** With Lighthouse's own phone and network. */
export async function measureLighthouse(note: Note, size: Size, rounds: number) {
  const { executablePath = chromium.executablePath(), args = [] } =
    playwrightConfig.use!.launchOptions!
  // Not through Playwright, whose own scripts would count against the page.
  const { port, kill } = await launch({
    chromePath: executablePath,
    chromeFlags: ['--headless', ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  })
  try {
    const paths = await publicPages(size)
    const audits = new Map(paths.map((path) => [path, [] as Audit[]]))
    for (let round = 0; round < rounds; round++) {
      for (const path of paths) audits.get(path)!.push(await audit(path, port))
    }
    /** Notes the rounds of the page whose median is worst. */
    const noteWorst = (measure: Measure, figure: keyof Audit, among = paths) => {
      const pages = among.map((path) => audits.get(path)!.map((each) => each[figure]))
      const lowestFirst = pages.toSorted((one, other) => median(one) - median(other))
      for (const value of lowestFirst.at(figure === 'shift' ? -1 : 0)!) note(measure, value)
    }
    const others = paths.filter((path) => path !== BUILDER)
    noteWorst({ name: 'Lighthouse performance, worst page', ...atLeast(98) }, 'performance', others)
    noteWorst({ name: 'Lighthouse performance, builder', ...atLeast(95) }, 'performance', [BUILDER])
    noteWorst({ name: 'Lighthouse accessibility, worst page', ...atLeast(100) }, 'accessibility')
    noteWorst({ name: 'Lighthouse best practices, worst page', ...atLeast(100) }, 'practices')
    noteWorst({ name: 'Lighthouse SEO, worst page', ...atLeast(100) }, 'seo')
    noteWorst({ name: 'Layout shift, worst page', digits: 3, ...under(0.02) }, 'shift')
    noteWorst({ name: "Lighthouse's benchmark index of the machine" }, 'speedOfMachine', ['/'])
  } finally {
    kill()
  }
}
