import { readFileSync } from 'node:fs'
import { wcagContrast } from 'culori'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { mailSender } from '../../cms/adapters/mail-sender.ts'
import {
  INK,
  OXBLOOD,
  paletteTokens,
  PAPER,
  PRESET_COLOURS,
} from '../../cms/domain/site/palette.ts'
import { makePalette, readColour } from '../../cms/features/platform/brand/make-palette.ts'

const tokens = readFileSync(new URL('../../src/styles/tokens.css', import.meta.url), 'utf8')
const giftPage = new URL('../../src/features/gift-page/gift-page.css', import.meta.url)
const coloursIn = (css: string, name: string) =>
  [...css.matchAll(new RegExp(`--(?:${name}): (#\\w{6})`, 'g'))].map((found) => found[1])

const fixedGrounds = [
  ...coloursIn(
    tokens,
    'color-(?:paper|card|sand|\\w+-soft|wedding|birthday|anniversary|memorial|graduation|apricot|sea)',
  ),
  ...coloursIn(readFileSync(giftPage, 'utf8'), 'stage'),
]
const isPale = (ground: string) => wcagContrast(ground, INK) > 4.5

function expectLegible(colour: string) {
  const palette = makePalette(colour)
  const bands = [palette.band, palette.bandCard]
  const pairs: [texts: string[], grounds: string[], least: number][] = [
    [[palette.accent, palette.accentDeep], [...fixedGrounds.filter(isPale), '#ffffff'], 4.5],
    [
      [palette.highlight, palette.highlightPale],
      [...fixedGrounds.filter((each) => !isPale(each)), INK, ...bands],
      4.5,
    ],
    [[PAPER, palette.bandMuted, ...coloursIn(tokens, 'color-brass')], bands, 4.5],
    [[palette.bandEdge], bands, 3],
  ]
  for (const [texts, grounds, least] of pairs)
    for (const text of texts)
      for (const ground of grounds)
        expect(wcagContrast(text, ground), `${text} on ${ground}`).toBeGreaterThanOrEqual(least)
}

test('text can be read on every ground of the shop, whatever the brand colour', () => {
  expect(fixedGrounds.length).toBeGreaterThan(12)
  const extremes = ['white', 'black', 'gray', 'yellow', 'lime', 'cyan', 'blue', 'magenta', 'red']
  for (const colour of [...Object.values(PRESET_COLOURS), ...extremes]) expectLegible(colour)
  const anyColour = fc.nat(0xffffff).map((rgb) => `#${rgb.toString(16).padStart(6, '0')}`)
  fc.assert(fc.property(anyColour, expectLegible), { numRuns: 2000 })
})

test('a colour that is dark enough is used as it was given', () => {
  expect(makePalette('#27427a').accent).toBe('#27427a')
})

test('the style sheet starts with the palette of a new shop', () => {
  for (const token of paletteTokens(OXBLOOD)) expect(tokens).toContain(token.replace(':', ': '))
})

test('a colour is read as people type it', () => {
  for (const typed of ['#008080', ' 008080 ', 'Teal', 'rgb(0, 128, 128)'])
    expect(readColour(typed)).toBe('#008080')
  for (const typed of ['#12', 'tealish', 'red;}body{display:none'])
    expect(readColour(typed)).toBeNull()
})

test("mail takes its address from MAIL_FROM, and its name from the shop's", () => {
  const address = 'songs@example.com'
  for (const from of [address, `Serenade <${address}>`, `"Old, Ltd" <${address}>`])
    expect(mailSender(from, 'Bell & Lark')).toEqual({ name: 'Bell & Lark', address })
  expect(mailSender(`"Old, Ltd" <${address}>`)).toEqual({ name: 'Old, Ltd', address })
})
