import type { Page } from 'playwright/test'
import { artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { photoFile } from '../support/content.ts'
import { lyricLine, shownPhoto, songTime, sungLine, unwrap } from '../support/gift-page.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { enterByCode } from '../support/mailed-code.ts'
import { admin, newEmail } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'
import { tapAlong } from '../support/timing.ts'
import { funnelOf, newCampaign } from '../support/visits.ts'

const PHONE = { viewport: { width: 390, height: 844 } }
const LINES = ['You rowed us home', 'The lake was still', 'You never let go first']

test.use(PHONE)

async function order(home: Page, artistId: string, email: string) {
  await openBuilder(home, `/create?occasion=birthday&genre=other&artist=${artistId}`)
  for (const next of ['Style', 'Artist', 'Story']) {
    await press(home, 'Continue')
    await expectStep(home, next)
  }
  await home.getByLabel('Recipient name').fill('Mum')
  await home.getByLabel('Your story').fill(STORY)
  for (const next of ['Package', 'Review']) {
    await press(home, 'Continue')
    await expectStep(home, next)
  }
  await expect(home.locator('.step-bar')).toContainText('Ready by')
  await press(home, 'Complete Order')
  await enterByCode(home, email)
  await payWith(home, CARDS.pays)
  await expect(home.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
}

/** Returns the gift's link. */
async function wrap(home: Page) {
  await home.getByRole('link', { name: 'Make the gift page' }).click()
  await press(home, 'Create Gift Link')
  await home.getByText('Photos and your voice').click()
  await home.getByLabel('Add Photos').setInputFiles(await photoFile())
  await expect(home.getByRole('button', { name: 'Photo 1' })).toBeVisible()
  return String(await home.getByRole('link', { name: 'Open', exact: true }).getAttribute('href'))
}

async function make(studio: Page, { email }: { email: string }) {
  const offer = linkIn(await waitForMail(email, 'A new order for you'), '/studio')
  await studio.goto(offer)
  await press(studio, 'Accept and Send Greeting')
  await studio.getByLabel('Song file').setInputFiles(audioFile('mp3', { seconds: 120 }))
  await studio.getByLabel('Title').fill('The Lake')
  await studio.getByRole('textbox', { name: 'Lyrics', exact: true }).fill(LINES.join('\n'))
  await studio.getByLabel('Use of AI').selectOption('none')
  await press(studio, 'Send for Check')
  await tapAlong(studio, LINES.length, 2)
  return new URL(offer).searchParams.get('order')
}

async function listen(phone: Page, link: string) {
  // A poll could miss a line that is sung for two seconds, so the page notes each one.
  const sung: string[] = []
  await phone.exposeFunction('noteSung', (line: string) => sung.push(line))
  await phone.goto(link)
  await phone.evaluate(() => {
    const note = () => window.noteSung(document.querySelector('button[aria-current]')?.textContent)
    new MutationObserver(note).observe(document.body, {
      subtree: true,
      attributeFilter: ['aria-current'],
    })
  })
  await unwrap(phone)
  await expect.poll(() => [...new Set(sung.filter(Boolean))]).toEqual(LINES)

  await press(phone, 'Pause The Lake')
  const lastLineAt = await songTime(phone)
  await lyricLine(phone, LINES[0]).click()
  await expect.poll(() => sung.at(-1)).not.toBe(LINES[2])
  expect(await songTime(phone)).toBeLessThan(lastLineAt)
  await phone.locator('song-player audio').evaluate((audio: HTMLAudioElement) => {
    audio.currentTime = 60
  })
  await expect(sungLine(phone)).toHaveText(LINES[2])
  await expect(shownPhoto(phone)).toBeVisible()
}

test('a campaign’s visitor buys by a mailed code, the lyrics follow the song, and the sale is the campaign’s', async ({
  page: home,
  otherBrowser,
}) => {
  const { campaign, link } = newCampaign()
  const [artist, owner, email] = [await artistWithLogin(), await admin(), newEmail()]
  const [studio, desk] = [await otherBrowser(artist), await otherBrowser(owner)]

  await home.goto(link)
  await test.step('they order, and log in by a code', () => order(home, artist.artistId, email))
  const gift = await test.step('the success page leads to the gift', () => wrap(home))
  const id = await test.step('the artist sings and taps along', () => make(studio, artist))
  await desk.goto(`/cms/collections/orders/${id}`)
  await expect(desk.getByText(campaign)).toBeVisible()
  await press(desk, 'Release song')
  await expect(desk.locator('.ticket-status')).toHaveText('Completed')

  const phone = await otherBrowser(undefined, PHONE)
  await test.step('the recipient follows the lyrics', () => listen(phone, gift))
  expect((await must(owner.get(`/api/orders/${id}/share`))).firstPlayedAt).not.toBeNull()

  await expect.poll(() => funnelOf({ campaign })).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1])
  await desk.goto(`/cms/visits?campaign=${campaign}`)
  const row = desk.getByRole('table', { name: 'By campaign' }).getByRole('row', { name: campaign })
  await expect(row.getByRole('cell')).toHaveText(['1', '1', '1 (100%)', '$49.99'])
})
