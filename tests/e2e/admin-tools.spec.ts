import { randomUUID } from 'node:crypto'
import sharp from 'sharp'
import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { payments } from '../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../support/people.ts'

const leftovers: string[] = []

test.beforeEach(({ afterwards }) =>
  afterwards(async () => {
    const boss = await admin()
    for (const path of leftovers.splice(0)) await must(boss.delete(path))
  }),
)

async function newArtist(firstName: string) {
  const surname = randomUUID()
    .replace(/[^a-f]/g, '')
    .padEnd(8, 'z')
  const profile = {
    name: `${firstName} ${surname}`,
    bio: 'As published.',
    genres: ['folk'],
    specialties: ['Waltzes'],
  }
  const { doc } = await must((await admin()).post('/api/artists', profile))
  leftovers.push(`/api/artists/${doc.id}`)
  return doc
}

async function photo(name: string) {
  const create = { width: 300, height: 400, channels: 3, background: '#7a2429' } as const
  return { name, mimeType: 'image/jpeg', buffer: await sharp({ create }).jpeg().toBuffer() }
}

test('the admin tools turn away everyone else', async ({ page, otherBrowser }) => {
  await page.goto('/stripe-setup')
  await expect(page.getByText('You must be logged in')).toBeVisible()
  await page.goto('/admin/samples')
  await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible()
  await page.getByRole('link', { name: 'Go Home' }).click()
  await expect(page).toHaveURL('/')

  for (const person of [await newCustomer(), await editor()]) {
    const theirs = await otherBrowser(person)
    for (const path of ['/admin/samples', '/upload-artist-photos', '/stripe-setup']) {
      await theirs.goto(path)
      await expect(theirs.getByRole('heading', { name: 'Access Denied' })).toBeVisible()
      await expect(theirs.getByText("This page is for the shop's admins.")).toBeVisible()
    }
  }

  const editors = await otherBrowser(await editor())
  await editors.goto('/admin/samples')
  const way = editors.getByRole('main').getByRole('link', { name: 'Open the CMS' })
  await expect(way).toHaveAttribute('href', '/cms/collections/samples')
})

test('an admin is told what a sample lacks, and then adds it', async ({ page, logInAs, allow }) => {
  allow(400)
  const artist = await newArtist('Sam')
  const title = `Für Zoë <b> ${randomUUID()}`
  await logInAs(await admin())
  await page.setViewportSize({ width: 320, height: 800 })
  await page.goto('/admin/samples')
  const file = page.getByLabel('Audio file')
  const add = page.getByRole('button', { name: 'Add Sample' })

  await test.step('an empty form names all that is missing', async () => {
    await add.click()
    await expect(page.locator('form').getByRole('alert')).toHaveText([
      'Please select an audio file',
      'Title is required',
      'Genre is required',
      'Mood is required',
      'Occasion is required',
    ])
    await expect(file).toBeFocused()
    expect(await violations(page)).toEqual([])
  })

  await test.step('the browser refuses a picture, and a file of 10MB', async () => {
    await file.setInputFiles(await photo('cover.jpg'))
    await expect(page.getByText('Please select a valid audio file')).toBeVisible()
    await file.setInputFiles({
      name: 'long.mp3',
      mimeType: 'audio/mpeg',
      buffer: Buffer.alloc(10 * 2 ** 20),
    })
    await expect(page.getByText('File size must be less than 10MB')).toBeVisible()
  })

  await test.step('the shop refuses a file that only has the name of an MP3', async () => {
    await page.getByLabel('Title').fill(` ${title} `)
    await page.getByLabel('Genre').selectOption('R&B')
    await page.getByLabel('Mood').selectOption('Romantic')
    await page.getByLabel('Occasion', { exact: true }).selectOption('Thank You')
    await page.getByLabel('Artist (optional)').selectOption(artist.name)
    await page.getByLabel('Story (optional)').fill('For the night nurse.')
    await file.setInputFiles({
      name: 'notes.mp3',
      mimeType: 'audio/mpeg',
      buffer: Buffer.from('words'),
    })
    await add.click()
    await expect(page.getByText('Failed to upload sample')).toBeVisible()
    await expect(file).toHaveAccessibleDescription(/Please select a valid audio file/)
  })

  await test.step('a real song is added', async () => {
    await file.setInputFiles(audioFile('m4a'))
    await add.click()
    await expect(page.getByText(`“${title}” was added`)).toBeVisible()
    await expect(page.getByLabel('Title')).toHaveValue('')
    expect(await sidewaysScroll(page)).toBe(0)
  })

  await test.step('a visitor finds the sample as it was entered', async () => {
    const { docs } = await must(
      visitor().get(`/api/samples?depth=0&where[artist][equals]=${artist.id}`),
    )
    leftovers.unshift(...docs.map(({ id }) => `/api/samples/${id}`))
    expect(docs).toMatchObject([
      {
        title,
        genre: 'rnb',
        mood: 'romantic',
        occasion: 'thank-you',
        story: 'For the night nurse.',
        fictional: false,
      },
    ])
  })

  await test.step('the form has forgotten the file', async () => {
    await add.click()
    await expect(page.getByText('Please select an audio file')).toBeVisible()
    expect(await page.evaluate(() => localStorage.getItem('unsavedWords'))).toBeNull()
  })
})

test('an admin gives artists their photos, and a draft stays a draft', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(400)
  const boss = await admin()
  const [drafted, unnamed, unlucky] = [
    await newArtist('Zoë'),
    await newArtist('Bo'),
    await newArtist('Cy'),
  ]
  await must(
    boss.patch(`/api/artists/${drafted.id}?draft=true`, { bio: 'Not ready.', _status: 'draft' }),
  )
  await logInAs(boss)
  await page.setViewportSize({ width: 320, height: 800 })
  await page.goto('/upload-artist-photos')
  const rows = page.getByRole('list', { name: 'Chosen photos' }).getByRole('listitem')
  const upload = page.getByRole('button', { name: 'Upload Photos' })

  await test.step('a photo finds its artist by name; one without a name and a damaged one do not', async () => {
    await page
      .getByLabel('Photos', { exact: true })
      .setInputFiles([
        await photo(`${drafted.name.replace('Zoë ', 'ZOE_')}.jpg`),
        await photo('IMG_0042.jpg'),
        { name: `${unlucky.name}.jpg`, mimeType: 'image/jpeg', buffer: Buffer.from('words') },
      ])
    await upload.click()
    await expect(rows).toContainText([
      `Uploaded for ${drafted.name}`,
      'Please choose the artist in this photo.',
      'This file is damaged or of another kind.',
    ])
    await expect(upload).toBeEnabled()
    expect(await violations(page)).toEqual([])
    expect(await sidewaysScroll(page)).toBe(0)
  })

  await test.step('the admin chooses the artist, who can have only one photo', async () => {
    await page.getByLabel('Artist in IMG_0042.jpg').selectOption(unlucky.name)
    await upload.click()
    await expect(rows.nth(1)).toContainText('Another photo here is for the same artist.')
    await page.getByLabel('Artist in IMG_0042.jpg').selectOption(unnamed.name)
    await page.getByRole('button', { name: `Remove ${unlucky.name}` }).click()
    await upload.click()
    await expect(page.getByText('2 of 2 uploaded')).toBeVisible()
  })

  await test.step('the photos are live, and the draft is not', async () => {
    const live = ({ id }) => must(visitor().get(`/api/artists/${id}`))
    const [first, second] = [await live(drafted), await live(unnamed)]
    leftovers.push(`/api/photos/${first.photo.id}`, `/api/photos/${second.photo.id}`)
    expect(first).toMatchObject({
      bio: 'As published.',
      genres: ['folk'],
      specialties: ['Waltzes'],
    })
    expect(second.photo.name).toBe('IMG_0042')
    expect((await live(unlucky)).photo).toBeFalsy()
    expect(await must(boss.get(`/api/artists/${drafted.id}?draft=true&depth=0`))).toMatchObject({
      _status: 'draft',
      bio: 'Not ready.',
      photo: first.photo.id,
    })
  })

  await test.step('an eleventh photo has to wait', async () => {
    const eleven = await Promise.all(Array.from({ length: 11 }, (_, n) => photo(`${n + 1}.jpg`)))
    await page.getByLabel('Photos', { exact: true }).setInputFiles(eleven)
    await expect(rows).toHaveCount(10)
    await expect(page.getByText('Please add these afterwards: 11.jpg')).toBeVisible()
  })
})

test('an admin seeds the Stripe catalogue and sees its prices', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(502)
  await logInAs(await admin())
  await page.setViewportSize({ width: 320, height: 800 })
  await page.goto('/stripe-setup')
  const seed = page.getByRole('button', { name: 'Seed Stripe Catalog' })

  const gateway = Promise.withResolvers<void>()
  await page.route(
    '/api/seed-stripe-catalog',
    (route) => gateway.promise.then(() => route.fulfill({ status: 502 })),
    { times: 1 },
  )
  await seed.click()
  await expect(page.getByRole('button', { name: 'Creating Products...' })).toBeDisabled()
  gateway.resolve()
  await expect(page.getByText('Failed to seed Stripe catalog')).toBeVisible()

  await seed.click()
  await expect(page.getByText('Stripe products and prices created successfully!')).toBeVisible()
  await expect(page.getByRole('term')).toContainText([
    'basic',
    'premium',
    'deluxe',
    'rush',
    'extra-verse',
    'instrumental',
    'lyrics-print',
  ])
  const basicId = await page.getByRole('definition').first().innerText()
  const { data } = await payments().stripe.prices.list({ lookup_keys: ['serenade_package_basic'] })
  expect(data).toMatchObject([{ id: basicId, unit_amount: 2499 }])
  expect(await violations(page)).toEqual([])
  expect(await sidewaysScroll(page)).toBe(0)
})
