import { expect, test } from 'vitest'
import { foldName, foldSource } from '../../cms/domain/site/fold-source.ts'
import { keptSource } from '../../cms/domain/site/source.ts'
import {
  type CountRow,
  CountRows,
  ROWS_PER_DAY,
  SOURCES_PER_DAY,
} from '../../cms/features/site/counting/count-rows.ts'

test.each([
  ['  Spring   SALE ', 'spring-sale'],
  ['spring_sale', 'spring-sale'],
  ['Ｓｐｒｉｎｇ+sale\u0000\n', 'spring-sale'],
  ['Día de la Madre 👩‍👧', 'día-de-la-madre-👩‍👧'],
  ['母の日', '母の日'],
  ['🎵'.repeat(99), '🎵'.repeat(60)],
  ['https://Blog.example/private/path?key=1', 'blog.example'],
  ['for jane@example.com', '(other)'],
  ['192.168.1.20', '(other)'],
  ['(unknown)', '(other)'],
])('%j is kept as %j', (text, kept) => {
  expect([foldName(text), foldName(kept)]).toEqual([kept, kept])
})

test('a site is one source under all its usual hosts, and only a public page is named', () => {
  const fold = (name: string, landing: string) =>
    foldSource({ name, campaign: '', landing }, (path) => ['/reviews', '/été'].includes(path))
  expect(fold('l.facebook.com', '/reviews/page/2')).toMatchObject({
    name: 'facebook.com',
    landing: '/reviews',
  })
  expect(fold('m.me', '/%C3%A9t%C3%A9')).toMatchObject({ name: 'm.me', landing: '/été' })
  for (const landing of ['/song/abc', '/reviews?order=1', '/dashboard', '/%'])
    expect(fold('', landing).landing).toBe('(other)')
})

test('only a campaign takes a draft over', () => {
  const search = { name: 'google.com', campaign: '', landing: '/' }
  const mail = { name: 'email', campaign: 'unfinished', landing: '/create' }
  expect(keptSource(search, { ...search, name: '' })).toBe(search)
  expect(keptSource(search, undefined)).toBe(search)
  expect(keptSource(search, mail)).toBe(mail)
  expect(keptSource(undefined, search)).toBe(search)
})

const visit = (source: string, landing = '/'): CountRow => ({
  source,
  campaign: '',
  landing,
  occasion: '',
  visits: 1,
})

test('a day names a bounded number of sources, with those that are stored, and loses no visit', () => {
  const day = new CountRows(Array.from({ length: SOURCES_PER_DAY }, (_, n) => visit(`site-${n}`)))
  for (const source of ['site-3', 'new', 'newer', '']) day.add(visit(source))
  expect(day.rows().map(({ source, visits }) => [source, visits])).toEqual([
    ['site-3', 1],
    ['(other)', 2],
    ['', 1],
  ])
})

test('a day has a bounded number of rows', () => {
  const day = new CountRows()
  for (let n = 0; n < ROWS_PER_DAY + 50; n++) day.add(visit('a', `/${n}`))
  expect(day.rows()).toHaveLength(ROWS_PER_DAY + 1)
  expect(day.rows().at(-1)).toMatchObject({ landing: '(other)', visits: 50 })
})
