import { expect, onTestFinished, test } from 'vitest'
import { audioFile } from '../../support/audio-files.ts'
import { must } from '../../support/client.ts'
import { newArtist, photoFile, unique } from '../../support/content.ts'
import { admin, editor, newEmail } from '../../support/people.ts'

test('a photo cannot be deleted while a profile, or its draft, shows it', async () => {
  const staff = await editor()
  const photo = (await must(staff.upload('/api/photos', await photoFile()))).doc
  const [shown, drafted] = [await newArtist({ photo: photo.id }), await newArtist()]
  onTestFinished(() => must(staff.delete(`/api/artists?where[id][in]=${shown.id},${drafted.id}`)))
  await must(staff.patch(`/api/artists/${shown.id}?draft=true`, { photo: null }))
  await must(staff.patch(`/api/artists/${drafted.id}?draft=true`, { photo: photo.id }))

  const uses = `used by Artist “${shown.name}” and Artist “${drafted.name}”.`
  const refused = { status: 409, error: expect.stringContaining(uses) }
  expect(await staff.delete(`/api/photos/${photo.id}`)).toMatchObject(refused)
  expect((await staff.delete(`/api/photos?where[id][in]=${photo.id}`)).error).toContain(uses)
  expect((await staff.get(photo.url)).status).toBe(200)

  for (const { id } of [shown, drafted])
    await must(staff.patch(`/api/artists/${id}`, { photo: null, _status: 'published' }))
  await must(staff.delete(`/api/photos/${photo.id}`))
})

test('a profile with a login or a sample, and the song of the home page, say what needs them', async () => {
  const [staff, owner] = [await editor(), await admin()]
  const artist = await newArtist()
  const path = `/api/artists/${artist.id}`
  const fields = { title: unique('Waltz'), genre: 'folk', mood: 'happy', occasion: 'wedding' }
  const sample = (
    await must(staff.upload('/api/samples', audioFile('mp3'), { ...fields, artist: artist.id }))
  ).doc
  const invitation = { email: newEmail(), fullName: 'Nora', role: 'artist', artist: artist.id }
  const login = (await must(owner.post('/api/users', invitation))).doc

  expect((await staff.delete(path)).error).toContain('This artist has a login')
  await must(owner.delete(`/api/users/${login.id}`))
  expect((await staff.delete(path)).error).toContain(`used by Sample “${sample.title}”.`)
  await must(staff.delete(`/api/samples/${sample.id}`))
  await must(staff.delete(path))

  const { featuredSample } = await must(staff.get('/api/globals/home-page?depth=0'))
  expect((await staff.delete(`/api/samples/${featuredSample}`)).error).toContain(
    'used by Home page',
  )
})

test('a photo in a page, and a page in a menu, stay, and so does its redirect', async () => {
  const staff = await editor()
  const photo = (await must(staff.upload('/api/photos', await photoFile()))).doc
  const layout = [{ blockType: 'picture', photo: photo.id }]
  const page = (await must(staff.post('/api/pages', { title: unique('About'), layout }))).doc
  await must(staff.patch(`/api/pages/${page.id}`, { slug: `${page.slug}-us` }))
  const { header } = await must(staff.get('/api/globals/menus?depth=0'))
  onTestFinished(() => must(staff.post('/api/globals/menus', { header })))
  const link = { label: 'About', to: 'page', page: { relationTo: 'pages', value: page.id } }
  await must(staff.post('/api/globals/menus', { header: [link] }))

  const refusal = await staff.delete(`/api/photos/${photo.id}`)
  expect(refusal.error).toContain(`used by Page “${page.title}”.`)
  const ofSeveral = await staff.delete(`/api/pages?where[id][in]=${page.id}`)
  expect(ofSeveral.error).toContain('used by Menus.')
  const redirects = await must(staff.get(`/api/redirects?where[from][equals]=/${page.slug}`))
  expect(redirects.totalDocs).toBe(1)

  await must(staff.post('/api/globals/menus', { header: [{ ...link, to: 'faq' }] }))
  await must(staff.delete(`/api/pages/${page.id}`))
  await must(staff.delete(`/api/photos/${photo.id}`))
})
