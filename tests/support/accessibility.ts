import { AxeBuilder } from '@axe-core/playwright'
import { expect, type Page } from 'playwright/test'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

// Axe skips the contrast of text above a pseudo-element, and this one is only faint lines.
const NO_GROOVES = '.grooves::before { content: none !important }'

// Halfway through a fade there is too little contrast. Waiting for fades to end is not enough,
// because an answer from the server can begin one while axe loads.
const NO_FADES = `*, ::before, ::after, ::backdrop {
  transition-duration: 0s !important;
  transition-delay: 0s !important;
  animation-duration: 0s !important;
  animation-delay: 0s !important;
}`

async function holdStill(page: Page) {
  await page.evaluate(async (css) => {
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(css)
    document.adoptedStyleSheets = [sheet]
    // The rules reach neither a transition under way nor an animation that a script began.
    const fading = document.getAnimations().filter(({ playState, effect }) => {
      return playState === 'running' && Number.isFinite(effect?.getComputedTiming().endTime)
    })
    await Promise.allSettled(fading.map(({ finished }) => finished))
  }, NO_GROOVES + NO_FADES)
}

/** What axe finds wrong with the page at rest, one line for each element. */
export async function violations(page: Page, { everyRule = false } = {}) {
  await holdStill(page)
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  const results = await (everyRule ? axe : axe.withTags(WCAG_22_AA)).analyze()
  await page.evaluate(() => void (document.adoptedStyleSheets = []))
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** How many pixels the page can be scrolled sideways. */
export function sidewaysScroll(page: Page) {
  return page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  )
}

export async function expectUsable(page: Page) {
  expect(await violations(page)).toEqual([])
  expect(await sidewaysScroll(page)).toBe(0)
}
