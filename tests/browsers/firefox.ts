import puppeteer from 'puppeteer-core'
import { programOf } from '../../bin/ensure-other-browsers.js'
import type { Driver } from './window.ts'

/** Playwright drives only its own build of Firefox. Puppeteer drives any, by WebDriver BiDi. */
export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: programOf('firefox-esr'),
    defaultViewport: { width: 1280, height: 900 },
    timeout: 120_000,
    // Without a sound card, Firefox stops a song with an error unless it is silent.
    extraPrefsFirefox: { 'media.default_volume': '0.0' },
  })
  const page = await browser.newPage()
  return {
    open: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    close: () => browser.close(),
  }
}
