import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { CURRENCIES } from '../../cms/domain/values/currencies.ts'
import { formatMoney, formatPrice } from '../../cms/domain/values/money.ts'
import { readAmount } from '../../cms/domain/values/typed-amount.ts'
import { inCurrency } from '../../cms/http/in-currency.ts'

test('each currency has its own sign', () => {
  expect(Object.keys(CURRENCIES).map((currency) => formatMoney(-120050, currency))).toEqual(
    ['$', '€', '£', 'CA$', 'A$', 'NZ$', 'CHF\u00a0'].map((sign) => `-${sign}1,200.50`),
  )
  expect(formatPrice(12900, 'gbp')).toBe('£129')
})

test('work on an order in another currency leaves other work in the shop’s', async () => {
  const later = async () => formatMoney(await Promise.resolve(100))
  expect(await Promise.all([inCurrency('eur', later), later()])).toEqual(['€1.00', '$1.00'])
})

test('every amount that the shop prints can be typed back', () => {
  const currency = fc.constantFrom(...Object.keys(CURRENCIES))
  const readsBack = fc.property(fc.nat(), currency, (cents, code) => {
    expect(readAmount(formatMoney(cents, code), code)).toEqual({ cents })
  })
  fc.assert(readsBack, { seed: 1 })
})

test.each([
  [695, 'eur', ['6,95', '6.95', '€6,95', '6,95 €', ' € 6.95 ', '6.95 eur', '６．９５']],
  [550, 'usd', ['5.5', '5,5', '$5.50', 'USD 5.50']],
  [99, 'gbp', ['.99', ',99', '£0,99']],
  [120000, 'cad', ['1200', '1 200', '$1200.', 'CA$1,200.00', '1.200,00']],
  [120050, 'chf', ["1'200.50", 'Fr. 1’200.50', 'CHF 1 200,5']],
  [120000000, 'usd', ['1,200,000', '1.200.000']],
])('%i cents of %s can be typed as people write them', (cents, currency, ways) => {
  for (const typed of ways) expect(readAmount(typed, currency), typed).toEqual({ cents })
})

test('an amount that could mean two things gets a question', () => {
  for (const typed of ['1,200', '1.200', '£1,200']) {
    expect(readAmount(typed, 'gbp')).toEqual({
      problem: 'Do you mean £1,200.00 or £1.20? Type 1200 or 1.20',
    })
  }
})

test('what is no amount, or is in another currency, is refused', () => {
  const bad = [
    '',
    '£',
    '.',
    '-5',
    '1e3',
    '5k',
    '1,2,3',
    '1.200.50',
    '12,34.5',
    '0.125',
    '1 2',
    '$5',
  ]
  for (const typed of bad)
    expect(readAmount(typed, 'gbp'), typed).toEqual({ problem: expect.stringMatching(/^Enter an/) })
})

/** The text that a file can show: its strings, templates and markup. */
function textsOf(file: string, source: string): string[] {
  if (!/\.tsx?$/.test(file)) return [source.replaceAll('${', '{').replace(/\$(?=[a-z/])/g, '')]
  const texts: string[] = []
  const visit = (node: ts.Node) => {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node) || ts.isJsxText(node))
      texts.push(node.text)
    else if (!isPatternWork(node)) ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(file, source, ts.ScriptTarget.Latest))
  return texts
}

/** Where the sign means a placeholder of SQL, or a group or the end of a pattern. */
function isPatternWork(node: ts.Node): boolean {
  if (ts.isNewExpression(node)) return (node.expression as ts.Identifier).text === 'RegExp'
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false
  const method = node.expression.name.text
  return (
    method === 'query' ||
    (method === 'replace' && ts.isRegularExpressionLiteral(node.arguments[0]!))
  )
}

test('only the table of currencies knows of dollars', () => {
  const notMoney = [
    'cms/domain/values/currencies.ts',
    // Shell scripts, advice about the shell, and the separator of a password's hash.
    'cms/demo/services/postgres-user.ts',
    'cms/demo/services/private-postgres.ts',
    'cms/cli/doctor/mail-check.ts',
    'cms/features/accounts/login/passwords.ts',
  ]
  const files = globSync('{cms,src}/**/*.{ts,tsx,astro,css,js}', { cwd: projectRoot }).filter(
    (file) => !notMoney.includes(file) && !/^cms\/(migrations|payload-types|db-schema)/.test(file),
  )
  expect(files.length).toBeGreaterThan(500)
  const found = files.flatMap((file) => {
    const source = readFileSync(join(projectRoot, file), 'utf8')
    // `dollars` is a released field of payments, refunds and disputes.
    const words = source.replaceAll("'dollars'", '').match(/dollar\w*|\bUSD\b/gi) ?? []
    const mayHaveSign = /\$(?![{a-z])/.test(source)
    const signs = mayHaveSign
      ? textsOf(file, source).filter((text) => /\$(?![a-z])/.test(text))
      : []
    return [...words, ...signs].map((text) => `${file}: ${text.slice(0, 60)}`)
  })
  expect(found).toEqual([])
})
