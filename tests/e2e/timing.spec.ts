import { expectUsable } from '../support/accessibility.ts'
import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { admin } from '../support/people.ts'
import { letSongPlay, tapAlong } from '../support/timing.ts'

const file = audioFile('mp3', { seconds: 60 })

async function aSong(lyrics: string) {
  const [artist, staff] = [await artistWithLogin(), await admin()]
  const { id } = await anAcceptedOrder(artist)
  const { doc } = await must(staff.upload('/api/songs', file, { order: id, lyrics }))
  const url = `/api/songs/${doc.id}/timing`
  return { id, artist, staff, url, lines: async () => (await must(staff.get(url))).lines }
}

test('an artist taps along on a phone, and corrects it across a reload', async ({
  page,
  logInAs,
}) => {
  const { id, artist, lines } = await aSong('[Verse]\nThe lake\nIn June\n\nCount to three')
  await logInAs(artist)
  await page.setViewportSize({ width: 320, height: 640 })
  await page.goto(`/studio?order=${id}`)
  await tapAlong(page, 3, 0.3)
  const tapped = await lines()
  expect(tapped.map(({ text }) => text)).toEqual(['The lake', 'In June', 'Count to three'])
  expect(tapped[0].at).toBeGreaterThan(0.25)

  const deck = page.getByRole('region', { name: 'Tap along' })
  await page.getByRole('button', { name: /In June$/ }).click()
  await expectUsable(page)
  await press(page, 'Redo from Here')
  await letSongPlay(page, tapped[0].at + 0.2)
  await page.keyboard.press('Space')
  await expect(deck).toContainText('line 3 of 3')

  await page.reload()
  await expect(deck).toContainText('line 3 of 3')
  await press(page, 'Undo')
  await press(page, 'Skip Line')
  await press(page, 'Carry On')
  await letSongPlay(page, 0.3)
  await page.keyboard.press('Space')
  await page.getByRole('button', { name: /The lake$/ }).click()
  await press(page, 'Earlier')
  await press(page, 'Save Timing')
  await expect(page.getByText('Saved. The gift page')).toBeVisible()
  expect(await lines()).toEqual([
    { at: expect.closeTo(tapped[0].at - 0.1), text: 'The lake' },
    { at: expect.any(Number), text: 'Count to three' },
  ])
})

test('an admin pastes LRC, is told of another’s change, and removes the times', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(/status of 409/)
  const { id, artist, staff, url, lines } = await aSong('The lake\nIn June')
  await logInAs(staff)
  await page.goto(`/admin/orders?order=${id}`)
  await page.getByRole('link', { name: 'Time the lyrics' }).click()
  await press(page, 'Paste LRC instead')
  await page.getByLabel('LRC').fill('[00:01]The lake\nIn June')
  await press(page, 'Use These Times')
  await expect(page.getByText(/^Line 2 .* has no time/)).toBeVisible()
  await page.getByLabel('LRC').fill('[00:01]The lake\n[00:02]In June')
  await press(page, 'Use These Times')

  await must(artist.post(url, { lyrics: '[00:05]The lake' }))
  await press(page, 'Save Timing')
  await expect(page.getByText('Meanwhile the timing was changed')).toBeVisible()
  await press(page, 'Save Timing')
  await expect.poll(lines).toMatchObject([{ at: 1 }, { at: 2 }])

  await press(page, 'Remove Timing')
  await press(page, 'Yes, Remove')
  await expect(page.getByText('These lyrics are not timed.')).toBeVisible()
  expect(await lines()).toEqual([])
})
