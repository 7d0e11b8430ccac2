import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import {
  addMemory,
  chooseMemory,
  collectMemories,
  hearName,
  recordName,
  tickBrief,
  unfoldWishes,
} from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { admin, newCustomer, newEmail } from '../support/people.ts'
import { recordingFrom, saveRecording } from '../support/recordings.ts'

test('a name recorded before sign-up reaches a memorial order in another browser, where the brief is corrected and the family adds to it', async ({
  page: phone,
  otherBrowser,
  allow,
}) => {
  const [email, password] = [newEmail(), 'a long password']
  await test.step('a visitor records the name and adds wishes, which outlast a reload', async () => {
    await phone.setViewportSize({ width: 390, height: 844 })
    await openBuilder(phone, '/create?occasion=memorial&genre=folk#story')
    await phone.getByLabel('In memory of').fill('Siobhán Whitfield')
    await phone.getByLabel('Your story').fill(STORY)
    await expect(phone.getByLabel('Pronunciation')).toHaveCount(0)
    await unfoldWishes(phone)
    await phone.getByLabel('Pronunciation').fill('shiv-AWN')
    await recordName(phone)
    await phone.getByLabel('Mood').selectOption('Sentimental')
    await phone.getByLabel('Must say').fill('1\n2\n3\n4\n5\n6')
    await press(phone, 'Continue')
    await expect(phone.locator('.step-bar').getByRole('alert')).toHaveText(
      'Must say takes up to 5 lines of 60 characters',
    )
    await expectStep(phone, 'Story')
    await phone.getByLabel('Must say').fill('Lough Derg')
    await phone.reload()
    await expect(phone.getByLabel('Must say')).toHaveValue('Lough Derg')
    await hearName(phone)
    expect([await violations(phone), await sidewaysScroll(phone)]).toEqual([[], 0])
  })

  await test.step('they review the order and sign up', async () => {
    await press(phone, 'Continue')
    await expectStep(phone, 'Package')
    await press(phone, 'Continue')
    await expect(phone.getByRole('definition').filter({ hasText: 'shiv-AWN' })).toBeVisible()
    await press(phone, 'Complete Order')
    await phone.getByRole('tab', { name: 'Sign Up' }).click()
    await phone.getByLabel('Full Name').fill('Sam')
    await phone.getByLabel('Email').fill(email)
    await phone.getByLabel('Password', { exact: true }).fill(password)
    await press(phone, 'Sign Up')
  })

  const laptop = await otherBrowser()
  await test.step('they confirm and pay in another browser, where the name still plays', async () => {
    allow(/status of 40\d.*\/api\/users\/verify/)
    await laptop.goto(linkIn(await waitForMail(email), 'token='))
    await laptop.getByLabel('Password', { exact: true }).fill(password)
    await press(laptop, 'Confirm and Continue')
    await expectStep(laptop, 'Review')
    await press(laptop, 'Complete Order')
    await payWith(laptop, '4242424242424242')
    await laptop.getByRole('link', { name: 'Invite family and friends' }).click()
    await hearName(laptop)
    const receipt = await waitForMail(email, 'receipt')
    expect(receipt.text).toContain('in memory of Siobhán')
    expect(receipt.text).not.toMatch(/!|for Siobhán/)
  })

  await test.step('they correct the brief', async () => {
    await press(laptop, 'Correct the Brief')
    await laptop.getByLabel('Never say').fill('hospital')
    await laptop.getByLabel('Your story').fill('She swam every morning.')
    expect(await violations(laptop)).toEqual([])
    await press(laptop, 'Save Corrections')
    await expect(laptop.getByText('Brief corrected: story, never say')).toBeVisible()
    await expect(laptop.getByRole('definition').filter({ hasText: 'hospital' })).toBeVisible()
  })

  await test.step('a relative adds a memory on a quiet page, and it is chosen', async () => {
    await laptop.getByLabel('Name that they see').fill('Siobhán')
    const link = await collectMemories(laptop)
    const headers = (await phone.goto(link))!.headers()
    expect([headers['referrer-policy'], headers['x-robots-tag']]).toEqual([
      'no-referrer',
      expect.stringContaining('noindex'),
    ])
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Remembering Siobhán')
    await expect(phone.getByRole('main')).not.toContainText(/Whitfield|!|surprise|know yet/)
    expect([await violations(phone), await sidewaysScroll(phone)]).toEqual([[], 0])
    await addMemory(phone, link, { author: 'Aunt May', text: 'She <b>sang</b> while rowing 🚣' })
    await chooseMemory(laptop, 'Aunt May')
    await expect(laptop.getByText('She <b>sang</b> while rowing 🚣')).toBeVisible()
  })

  await test.step('they stop collecting, which closes the link', async () => {
    await press(laptop, 'Stop Collecting')
    await press(laptop, 'Close the Link')
    await expect(laptop.getByLabel('Memories link')).toHaveCount(0)
    allow(/status of 404.*\/api\/memories/)
    await phone.reload()
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText(
      'This link is not taking memories',
    )
  })
})

test('the artist hears the name and ticks the brief, and a mispronounced name is mended with no revision left', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const [artist, customer, boss] = await Promise.all([artistWithLogin(), newCustomer(), admin()])
  const recordingId = await saveRecording(customer, recordingFrom('Safari'))
  const wishes = { mustSay: 'Zoë', neverSay: 'old', recordingId }
  const { id, read } = await anAcceptedOrder(artist, { customer, package: 'basic', wishes })
  await must(customer.post(`/api/orders/${id}/brief`, { ...(await read()), story: 'She rows.' }))

  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await hearName(page)
  await page.getByText(/^Corrected on .*: story$/).click()
  await expect(page.getByText(/Now: She rows\./)).toBeVisible()
  const song = audioFile('mp3')
  await page.getByLabel('Song file').setInputFiles(song)
  await page.getByLabel('Title').fill('Golden')
  await page.getByLabel('Use of AI').selectOption('none')
  const lyrics = page.getByRole('textbox', { name: 'Lyrics' })
  await lyrics.fill('ZOE, we grow old')
  await expect(page.getByRole('checkbox', { name: /“Zoë”\s*Found in the lyrics$/ })).toBeVisible()
  await expect(page.getByRole('checkbox', { name: /“old”.*Please look again/ })).toBeVisible()
  await press(page, 'Send for Check')
  await expect(page.getByText(/^Please check and tick/)).toBeVisible()
  expect(await violations(page)).toEqual([])
  await lyrics.fill('ZOE, we grow golden')
  await expect(page.getByText('Please look again')).toHaveCount(0)
  await tickBrief(page)
  await press(page, 'Send for Check')
  await expect(page.getByText('Song uploaded')).toBeVisible()

  await must(boss.upload('/api/songs', song, { order: id }))
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'Slower, please' }))
  await must(boss.upload('/api/songs', song, { order: id }))
  const phone = await otherBrowser(customer)
  await phone.setViewportSize({ width: 390, height: 844 })
  await phone.goto(`/dashboard?order=${id}`)
  await expect(phone.getByText('no revisions left. We still mend')).toBeVisible()
  await press(phone, 'Request a Revision')
  await phone.getByLabel('What should change?').fill('It has two syllables')
  await phone.getByLabel('Did we miss something').selectOption('The name is mispronounced')
  await press(phone, 'Send Request')
  await expect(phone.getByText(/The name is mispronounced\.\s+It has two syllables/)).toBeVisible()
})
