import { expect, test } from 'vitest'
import { needsOf } from '../../bin/needs.js'
import { chooseChecks } from '../runner/checks.ts'

const QUICK = ['format', 'lint', 'types', 'unit']

test.for([
  ['', [...QUICK, 'api', 'e2e']],
  ['browsers', ['browsers']],
  ['quick', QUICK],
  ['quick lint tests/unit/sleeve.test.ts', QUICK],
  ['quick e2e', [...QUICK, 'e2e']],
  ['types tests/api/site/artists.test.ts', ['types', 'api']],
] as const)('`npm test -- %s` runs %j, each once', ([words, names]) => {
  const chosen = chooseChecks(words.split(' ').filter(Boolean))
  expect(chosen.map(({ name }) => name).sort()).toEqual(names.toSorted())
})

test('a file narrows its check, unless the whole check is asked for too', () => {
  const file = 'tests/unit/sleeve.test.ts'
  const unitCommand = (words: string[]) =>
    chooseChecks(words).find(({ name }) => name === 'unit')?.commands[0]
  expect(unitCommand([file])).toEqual([...unitCommand(['unit']), file])
  expect(unitCommand(['quick', file])).toEqual(unitCommand(['unit']))
})

test('a mistyped word is refused with the words that there are', () => {
  expect(() => chooseChecks(['quik'])).toThrow(/"quik" is neither a test file nor one of quick, /)
})

test.for([
  ['format lint types', 'node', false],
  ['quick', 'node postgres ffmpeg', false],
  ['tests/unit/sleeve.test.ts', 'node postgres ffmpeg', false],
  ['tests/api/site/artists.test.ts', 'node postgres ffmpeg', false],
  ['api', 'node postgres ffmpeg weed', false],
  ['quick tests/e2e/gift.spec.ts', 'node postgres ffmpeg', true],
] as const)('`npm test -- %s` installs only %s (a browser: %s)', ([words, programs, browser]) => {
  const needs = needsOf(['test', ...words.split(' ')], {})
  expect(needs.tools.map(({ program }) => program).join(' ')).toBe(programs)
  expect(needs.browser).toBe(browser)
})

test('WebKit and Firefox are installed only for their own check', () => {
  const installs = (...words: string[]) => Boolean(needsOf(['test', ...words], {}).otherBrowsers)
  expect([installs(), installs('e2e'), installs('browsers')]).toEqual([false, false, true])
})
