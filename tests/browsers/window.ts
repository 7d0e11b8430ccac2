import { waitFor } from '../support/wait-for.ts'

/** The little that the tests need of a browser. Elements are named by XPath, which both drivers take. */
export interface Driver {
  open(url: string): Promise<unknown>
  /** Gives the value of an expression in the page. */
  evaluate(expression: string): Promise<any>
  click(xpath: string): Promise<unknown>
  type(xpath: string, text: string): Promise<unknown>
  close(): Promise<unknown>
}

const PATIENCE_MS = 60_000

const first = (xpath: string) =>
  `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue`

/** A browser as a person uses it: each action waits until it can be done. */
export function windowOf(driver: Driver) {
  /** A page that is being replaced answers with an error, which counts as "not yet". */
  async function until(what: string, expression: string) {
    const ask = () => driver.evaluate(expression).catch(() => false)
    await waitFor(what, ask, PATIENCE_MS).catch(async (error) => {
      const shown = await driver.evaluate('location.href + "\\n" + document.body.innerText')
      throw new Error(`${error.message} at ${shown}`)
    })
  }

  /** Until it is in view, at rest and uncovered, since a click goes to a point and not to an element. */
  function reach(xpath: string) {
    const isReady = (element) => {
      if (!element || element.disabled || document.readyState !== 'complete') return false
      if (document.fonts.status !== 'loaded') return false
      element.scrollIntoView({ block: 'center', behavior: 'instant' })
      const { x, y, width, height } = element.getBoundingClientRect()
      const isStill = element.lastSeenAt === `${x} ${y}`
      element.lastSeenAt = `${x} ${y}`
      return isStill && element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    }
    return until(xpath, `(${isReady})(${first(xpath)})`)
  }

  async function click(xpath: string) {
    await reach(xpath)
    await driver.click(xpath)
  }

  return {
    open: driver.open,
    evaluate: driver.evaluate,
    until,
    sees: (text: string) =>
      until(text, `document.body.innerText.includes(${JSON.stringify(text)})`),
    choose: (label: string) => click(`//label[.//input][contains(., "${label}")]`),
    press: (name: string, within = '') =>
      click(`${within}//button[normalize-space() = "${name}" or @aria-label = "${name}"]`),
    async fill(label: string, text: string) {
      const field = `//*[@id = //label[starts-with(normalize-space(), "${label}")]/@for]`
      await reach(field)
      await driver.type(field, text)
    },
  }
}
