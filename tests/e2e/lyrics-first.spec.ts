import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, press, writeStory } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { anOrderWithLyricsFirst, approveLyrics, LYRICS, sendLyrics } from '../support/lyrics.ts'

const PHONE = { width: 320, height: 700 }
const JULY = LYRICS.replace('June', 'July')

test('a buyer ticks lyrics first and sees a later date, and rush takes the tick away', async ({
  page,
}) => {
  await writeStory(page)
  await press(page, 'Continue')
  await expectStep(page, 'Package')
  const box = page.getByRole('checkbox', { name: /^Read the lyrics before/ })
  const day = (days: number) =>
    new Date(Date.now() + days * 86_400_000).toLocaleString('en-US', {
      month: 'short',
      day: 'numeric',
    })
  await expect(page.locator('.step-bar')).toContainText(day(5))
  await box.check()
  await expect(page.locator('.step-bar')).toContainText(day(7))

  await page.getByRole('checkbox', { name: /^Rush/ }).check()
  await expect(box).not.toBeChecked()
  await expect(box).toBeDisabled()
  await expect(page.getByText('A rush order leaves no time')).toBeVisible()
})

test('a customer marks a line on a phone, and approves the lyrics that the artist then records', async ({
  page: studio,
  logInAs,
  otherBrowser,
  allow,
}) => {
  allow(400, 409)
  const order = await anOrderWithLyricsFirst({ wishes: { mustSay: 'count to three' } })
  await logInAs(order.artist)
  await studio.goto(`/studio?order=${order.id}`)
  await expect(studio.getByText('Lyrics to write')).toHaveClass(/badge-warning/)
  await studio.getByRole('textbox', { name: 'Lyrics' }).fill('The lake was cold')
  await press(studio, 'Send the Lyrics')
  await expect(studio.getByText('These lyrics do not match the brief')).toBeVisible()
  await expect(studio.getByLabel('Song file')).toHaveCount(0)
  await sendLyrics(studio)

  const home = await otherBrowser(order.customer, { viewport: PHONE })
  await home.goto('/dashboard')
  await press(home, 'Read the Lyrics')
  await press(home, 'Ask for Changes')
  await home.getByRole('checkbox', { name: /cold in June/ }).check()
  await home.getByLabel('What should change?').fill('It was July')
  await expectUsable(home)
  await press(home, 'Send Changes')
  await expect(home.getByText('You asked: It was July')).toBeVisible()

  await studio.reload()
  await expect(studio.locator('mark')).toHaveText('The lake was cold in June, you said,')
  await expectUsable(studio)
  await sendLyrics(studio, `${JULY}\nA slip of the pen`)
  await home.reload()
  await press(home, 'Approve the Lyrics')
  await must(order.send(JULY))
  await press(home, 'Yes, Approve')
  await expect(home.getByText('Meanwhile newer lyrics were sent')).toBeVisible()
  await expect(home.getByText('A slip of the pen')).toHaveCount(0)
  await approveLyrics(home)

  await studio.reload()
  await expect(studio.getByRole('textbox', { name: 'Lyrics', exact: true })).toHaveValue(JULY)
})
