import type { Page } from 'playwright/test'
import { ACCOUNT_LIMITS } from '../../cms/domain/accounts/account.ts'
import { SONG_LIMITS } from '../../cms/domain/files/uploads.ts'
import { GIFT_LIMITS } from '../../cms/domain/giving/gift.ts'
import { BRIEF_LIMITS } from '../../cms/domain/orders/order-request.ts'
import { sidewaysScroll } from '../support/accessibility.ts'
import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { inHours, share } from '../support/gifts.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin, newCustomer } from '../support/people.ts'
import { lettersOn, PAPERS, printOn } from '../support/printouts.ts'

// A sheet must fit the paper whatever screen it was opened on.
test.use({ viewport: { width: 390, height: 800 } })

const LATIN = 'You rowed us home across the water '
const ARABIC = 'يا نور عيني يا أغلى الناس '
const WIDE = 'WWW MMM '

const filled = (words: string, length: number) => words.repeat(length).slice(0, length).trim()

/** Numbered, so that each can be found on paper. With `verse`, a blank line follows that many. */
const lines = (count: number, words: string, verse = Infinity) =>
  Array.from({ length: count }, (_, at) => `${words}${1001 + at}${(at + 1) % verse ? '' : '\n'}`)
    .join('\n')
    .trim()

const numbersIn = (text: string): string[] => text.match(/1\d{3}/g) ?? []

async function open(page: Page, address: string) {
  await page.goto(address)
  await expect(page.getByRole('article').first()).toBeVisible()
  expect.soft(await sidewaysScroll(page)).toBe(0)
}

const LYRICS = [
  { name: 'four verses', lyrics: lines(16, LATIN, 4), pages: 1 },
  { name: '56 lines with no blank one', lyrics: lines(56, LATIN), pages: 1, points: 10 },
  { name: 'Arabic', lyrics: `Verse\n${lines(48, ARABIC, 4)}`, pages: 1, startsRight: true },
  { name: '100 short lines', lyrics: lines(100, 'Row us home '), pages: 1 },
  { name: 'verses to the limit', lyrics: lines(124, LATIN, 4), pages: 2 },
  { name: 'Arabic to the limit', lyrics: lines(160, ARABIC, 4), pages: 3, startsRight: true },
  { name: 'one paragraph', lyrics: lines(380, WIDE).replaceAll('\n', ' '), pages: 3 },
  { name: '999 lines', lyrics: lines(999, ''), pages: 16 },
]

test('lyrics print whole and in order, from the side where their script begins, never under 9 pt', async ({
  page,
  logInAs,
}) => {
  test.slow()
  const { id, customer, songId } = await aDeliveredOrder()
  await logInAs(customer)
  for (const { name, lyrics, pages, points = 9, startsRight } of LYRICS) {
    expect(lyrics.length).toBeLessThanOrEqual(SONG_LIMITS.lyrics)
    const title = pages > 1 ? filled(startsRight ? ARABIC : LATIN, SONG_LIMITS.title) : 'The Lake'
    await sql('update songs set lyrics = $2, title = $3 where id = $1', [songId, lyrics, title])
    await open(page, `/lyric-sheet?order=${id}`)
    for (const paper of PAPERS) {
      const sheets = await printOn(page, paper, `lyrics ${name}`)
      const about = `${name} on ${paper}`
      const numbered = sheets.flat().filter(({ text }) => numbersIn(text).length > 0)
      expect.soft(sheets.length, about).toBeLessThanOrEqual(pages)
      expect.soft(sheets.length, about).toBe(await page.getByRole('article').count())
      expect
        .soft(numbersIn(numbered.map(({ text }) => text).join()), about)
        .toEqual(numbersIn(lyrics))
      expect
        .soft(Math.min(...numbered.map(({ size }) => size)), about)
        .toBeGreaterThanOrEqual(points)
      expect.soft(Math.min(...numbered.map(({ y }) => y)), about).toBeGreaterThan(36)
      expect.soft(lettersOn(sheets), about).not.toContain('Skiptocontent')
      if (startsRight) expect.soft(numbered[0].x, about).toBeGreaterThan(300)
    }
  }
})

test('a card is one page with all its words, however they are laid out', async ({
  page,
  logInAs,
}) => {
  test.slow()
  const order = await aDeliveredOrder()
  await logInAs(order.customer)
  const longest = (words: string) => ({
    recipientName: filled(words, BRIEF_LIMITS.recipientName),
    signature: filled(words, GIFT_LIMITS.name),
  })
  const usual = { recipientName: 'Rose', signature: 'Tom' }
  const cards = {
    short: { ...usual, dedication: lines(2, 'For every summer ') },
    '20 lines': { ...usual, dedication: lines(20, 'For every summer ') },
    '40 lines': { ...usual, dedication: lines(40, 'Thanks ') },
    '100 lines': { ...longest(WIDE), dedication: lines(100, '') },
    'blank lines': { ...usual, dedication: `1001${'\n'.repeat(492)}1002` },
    wide: { ...longest(WIDE), dedication: `${filled(WIDE, GIFT_LIMITS.dedication - 5)} 1001` },
    Arabic: { ...longest(ARABIC), dedication: lines(16, ARABIC) },
  }
  for (const [name, { recipientName, ...words }] of Object.entries(cards)) {
    await sql('update orders set recipient_name = $2 where id = $1', [order.id, recipientName])
    const link = await share(order, { ...words, revealAt: inHours(48) })
    await open(page, `/gift-card?order=${order.id}`)
    for (const paper of PAPERS) {
      const sheets = await printOn(page, paper, `card ${name}`)
      const [about, letters] = [`${name} on ${paper}`, lettersOn(sheets)]
      expect.soft(sheets.length, about).toBe(1)
      for (const part of [link, ...numbersIn(words.dedication)])
        expect.soft(letters, about).toContain(part)
    }
  }
})

test('a certificate and a receipt are one page each, with every name at its limit', async ({
  page,
  logInAs,
}) => {
  test.slow()
  for (const [name, words] of Object.entries({ usual: '', LATIN, WIDE, ARABIC })) {
    const named = (limit: number) => filled(words, limit) || 'Rose Whitfield'
    const customer = await newCustomer({ fullName: named(ACCOUNT_LIMITS.fullName) })
    const artist = await artistWithLogin({ genres: ['other'], ...(words && { name: named(100) }) })
    const recipientName = named(BRIEF_LIMITS.recipientName)
    const { id } = await anAcceptedOrder(artist, { customer, recipientName, genre: 'other' })
    const song = { order: id, title: named(SONG_LIMITS.title) }
    await must((await admin()).upload('/api/songs', audioFile('mp3'), song))
    await logInAs(customer)
    for (const [sheet, end] of Object.entries({ certificate: 'reversed', receipt: 'dollars' })) {
      await open(page, `/${sheet}?order=${id}`)
      for (const paper of PAPERS) {
        const sheets = await printOn(page, paper, `${sheet} ${name}`)
        expect.soft(sheets.length, `${name} ${sheet} on ${paper}`).toBe(1)
        expect.soft(lettersOn(sheets)).toContain(end)
      }
    }
  }
})
