import { expect, test } from 'vitest'
import { correctionWindow } from '../../cms/domain/brief/brief-correction.ts'
import { says } from '../../cms/domain/brief/lyrics-check.ts'

test.each([
  ['Oh ZOE, my dear', 'Zoë'],
  ['Down the Hauptstraße', 'HAUPTSTRASSE'],
  ['Rosie’s garden', 'rosie'],
  ['We said “don’t look back”', "Don't look back"],
  ['by Lake,\n  Tahoe', 'lake tahoe'],
  ['From Lodz with Soren', 'Łódź with Søren'],
  ['İSTANBUL’DA ILIK', 'istanbul da ılık'],
  ['Ο ΟΔΥΣΣΕΑΣ ΓΥΡΙΣΕ', 'Οδυσσέας'],
  ['моя АЛЕНА', 'Алёна'],
  ['Mẹ Nguyễn'.normalize('NFD'), 'nguyen'],
  ['我爱你奶奶生日快乐', '奶奶'],
  ['ありがとうＭａｒｉちゃん', 'mari'],
  ['할머니는 웃어요', '할머니'],
  ['รักแม่ที่สุด', 'แม่'],
  ['ومُحَمَّد هنا', 'محمد'],
  ['לְשָׂרָה שלנו', 'שרה'],
  ['मेरी प्यारी माँ', 'माँ'],
  ['our🌻forever', '🌻'],
])('the lyrics %j say %j', (lyrics, phrase) => {
  expect(says(lyrics, phrase)).toBe(true)
})

test.each([
  ['golden years', 'old'],
  ['the next day', 'ex'],
  ['Анна и Мария', 'Ан'],
  ['मेरा काम', 'कम'],
  ['かき', 'かぎ'],
  ['lake and Tahoe', 'lake tahoe'],
  ['anything at all', '.*'],
  ['', '!'],
])('the lyrics %j do not say %j', (lyrics, phrase) => {
  expect(says(lyrics, phrase)).toBe(false)
})

test.each([
  ['paid', false, 500, true],
  ['in_progress', false, 47.99, true],
  ['in_progress', false, 48, false],
  ['in_progress', true, 11.99, true],
  ['in_progress', true, 12, false],
  ['paid', true, 13, true],
  ['cancelled', false, 1, false],
] as const)(
  'a brief that is %s (rush: %s) after %d hours can be corrected: %s',
  (status, rush, hours, open) => {
    const order = { status, paidAt: new Date(0).toISOString(), terms: { rush } }
    expect(correctionWindow(order, new Date(hours * 3_600_000)).open).toBe(open)
  },
)
