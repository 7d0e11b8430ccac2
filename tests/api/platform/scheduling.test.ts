import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { waitForMail } from '../../support/inbox.ts'
import { admin, editor, visitor } from '../../support/people.ts'
import { waitFor } from '../../support/wait-for.ts'

const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString()

async function aPage(fields: object) {
  const staff = await editor()
  const { doc } = await must(staff.post('/api/pages', { title: unique('Spring'), ...fields }))
  onTestFinished(() => staff.delete(`/api/pages/${doc.id}`))
  return doc
}

async function newest(id: string) {
  return must((await editor()).get(`/api/pages/${id}?draft=true`))
}

/** Starts the waiting jobs of a document now, and waits until they have run. */
async function runJobsOf(id: string) {
  const own = `name = 'keep-schedule' and data->>'id' = $1`
  const started = await sql(
    `update pgboss.job set start_after = now() where ${own} and state = 'created' returning id`,
    [id],
  )
  expect(started.length).toBeGreaterThan(0)
  await waitFor('the scheduled jobs', async () => {
    const open = await sql(`select 1 from pgboss.job where ${own} and state <> 'completed'`, [id])
    return open.length === 0
  })
}

async function letTimeCome(id: string, ...columns: string[]) {
  const times = (prefix = '') => columns.map((column) => `${prefix}${column} = now()`).join(', ')
  await sql(`update _pages_v set ${times('version_')} where parent_id = $1 and latest`, [id])
  // Payload reads a document that has no newer draft from its own table.
  const draft = `select 1 from _pages_v where parent_id = $1 and latest and version__status = 'draft'`
  await sql(`update pages set ${times()} where id = $1 and not exists (${draft})`, [id])
  await runJobsOf(id)
}

test('a draft goes live at its time, and leaves the site at the other', async () => {
  const publishAt = new Date(Date.now() + 3000).toISOString()
  const page = await aPage({ _status: 'draft', publishAt, unpublishAt: inMinutes(60) })
  await waitFor('the page', async () => (await visitor().get(`/${page.slug}`)).ok)

  const live = await newest(page.id)
  expect(live).toMatchObject({ _status: 'published', publishAt: null })
  expect(Date.parse(live.updatedAt)).toBeGreaterThanOrEqual(Date.parse(publishAt))
  expect(await must(visitor().get(`/api/pages/${page.id}`))).not.toHaveProperty('unpublishAt')

  await letTimeCome(page.id, 'unpublish_at')
  await published()
  expect((await visitor().get(`/${page.slug}`)).status).toBe(404)
  expect(await newest(page.id)).toMatchObject({ title: page.title, unpublishAt: null })
})

test('a change that is published for later leaves the live page as it is until then', async () => {
  const staff = await editor()
  const page = await aPage({ _status: 'published' })
  const later = { title: unique('Summer'), _status: 'published', publishAt: inMinutes(60) }
  await must(staff.patch(`/api/pages/${page.id}`, later))

  await runJobsOf(page.id)
  await published()
  expect(await pageAt(`/${page.slug}`)).toContain(page.title)

  await must(staff.patch(`/api/pages/${page.id}`, { publishAt: inMinutes(90) }))
  await letTimeCome(page.id, 'publish_at')
  await published()
  expect(await pageAt(`/${page.slug}`)).toContain(later.title)
})

test('a time that was cleared does nothing, nor does one in a restored version', async () => {
  const staff = await editor()
  const page = await aPage({ publishAt: inMinutes(60) })
  const versions = await must(staff.get(`/api/pages/versions?where[parent][equals]=${page.id}`))
  await must(staff.patch(`/api/pages/${page.id}?draft=true`, { publishAt: null }))
  await must(staff.post(`/api/pages/versions/${versions.docs[0].id}`))

  await runJobsOf(page.id)
  expect(await newest(page.id)).toMatchObject({ _status: 'draft', publishAt: null })
})

test('a page whose whole time passed while the shop was down does not appear', async () => {
  const page = await aPage({ publishAt: inMinutes(60), unpublishAt: inMinutes(120) })
  await letTimeCome(page.id, 'publish_at', 'unpublish_at')
  expect(await newest(page.id)).toMatchObject({ _status: 'draft', publishAt: null })
})

test('a time that has passed, and an end before the start, are refused by their field', async () => {
  const staff = await editor()
  for (const [times, path, message] of [
    [{ publishAt: inMinutes(-5) }, 'publishAt', /has passed/],
    [{ unpublishAt: inMinutes(-5) }, 'unpublishAt', /has passed/],
    [{ publishAt: inMinutes(9), unpublishAt: inMinutes(5) }, 'unpublishAt', /must be after/],
  ] as const) {
    const refused = await staff.post('/api/pages', { title: unique('Late'), ...times })
    expect(refused.status).toBe(400)
    expect(refused.body.errors[0].data.errors).toMatchObject([{ path, message }])
  }
})

test('admins are told when a draft can no longer be published at its time', async () => {
  const page = await aPage({ publishAt: inMinutes(60) })
  const title = unique('From {{gone price}}')
  await sql('update _pages_v set version_title = $2 where parent_id = $1', [page.id, title])
  await letTimeCome(page.id, 'publish_at')

  const mail = await waitForMail((await admin()).email, `"${title}" was not published`)
  expect(mail.text).toContain(`/cms/collections/pages/${page.id}`)
  expect((await newest(page.id))._status).toBe('draft')
})

test('the home page can be scheduled too', async () => {
  const staff = await editor()
  const { heading } = await must(staff.get('/api/globals/home-page'))
  const path = '/api/globals/home-page'
  onTestFinished(() => staff.post(path, { heading, publishAt: null, _status: 'published' }))
  const later = { heading: unique('Later'), publishAt: new Date(Date.now() + 3000).toISOString() }

  expect((await must(staff.post(path, later))).result._status).toBe('draft')
  await waitFor('the heading', async () => (await pageAt('/')).includes(later.heading.slice(-8)))
})
