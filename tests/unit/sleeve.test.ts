import * as fc from 'fast-check'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { drawSleeve } from '../../cms/artwork/sleeve.ts'
import { PLAIN_THEME } from '../../cms/domain/catalogue/occasions.ts'
import { OPTIONS } from '../support/starter-options.ts'

const linesOf = (title: string) =>
  [...drawSleeve({ title, theme: PLAIN_THEME }).matchAll(/<tspan.*?>(.*?)<\/tspan>/g)].map(
    ([, line]) => line,
  )

test('a song keeps its sleeve, and different songs get different pictures', () => {
  const picture = (title: string) =>
    drawSleeve({ title, theme: OPTIONS.occasions[0] }).split('<text')[0]
  expect(picture('First Dance')).toBe(picture(' First  Dance '))
  expect(new Set(Array.from({ length: 20 }, (_, n) => picture(`Song ${n}`))).size).toBeGreaterThan(
    12,
  )
})

test('a title wraps between words, and only a very long one is cut short', () => {
  expect(linesOf('The Long Way to the Altar')).toEqual(['The Long Way', 'to the Altar'])
  const long = linesOf('歌'.repeat(100))
  expect(long).toHaveLength(4)
  expect(long.at(-1)).toMatch(/…$/)
})

test("any title and any occasion's name make a valid picture, and stay text", async () => {
  const titles = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 100 }),
    fc.string(),
    fc.constant('</text><script>\u0000\ud83c&'),
  )
  await fc.assert(
    fc.asyncProperty(
      titles,
      titles,
      fc.constantFrom(...OPTIONS.occasions),
      async (title, name, occasion) => {
        const svg = drawSleeve({ title, theme: { ...occasion, name } })
        expect(svg).not.toContain('<script')
        expect(await sharp(Buffer.from(svg)).metadata()).toMatchObject({ width: 400, height: 400 })
      },
    ),
    { seed: 3, numRuns: 60 },
  )
})
