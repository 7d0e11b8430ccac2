import { truncateSync } from 'node:fs'
import { expect, test } from 'vitest'
import { siteBundle } from '../../cms/server/site-build/site-bundle.ts'
import { hashSiteSource } from '../../cms/server/site-build/site-source.ts'
import { must } from '../support/client.ts'
import { pageAt, published, unique } from '../support/content.ts'
import { editor } from '../support/people.ts'
import { siteBuild } from '../support/shop-processes.ts'
import { waitFor } from '../support/wait-for.ts'
import { closeBooks } from './books.ts'
import { startOrderStream } from './order-stream.ts'

test('when a publish is killed the last site stays, staff see why, and the next try works', async () => {
  const stream = await startOrderStream({ deliver: false })
  const staff = await editor()
  await published()
  const before = await pageAt('/faq')
  const [faq] = (await must(staff.get('/api/faqs?limit=1'))).docs
  const question = unique('Is the site still up')
  await must(staff.patch(`/api/faqs/${faq.id}`, { question }))

  const failure = await waitFor('the publish to fail', async () => {
    const build = siteBuild()
    if (build) process.kill(build.pid, 'SIGKILL')
    const publication = await must(staff.get('/api/publication'))
    return publication.state === 'failed' && publication
  })
  expect(failure.reason).toContain('stopped by the server')
  expect(await pageAt('/faq')).toBe(before)
  await stream.finish()
  await expect.poll(() => pageAt('/faq')).toContain(question)
  await closeBooks(stream)
})

test('a bundle that a power cut left empty is made again, and never published', async () => {
  const { renderer } = await siteBundle(await hashSiteSource())
  truncateSync(renderer)
  const staff = await editor()
  const [faq] = (await must(staff.get('/api/faqs?limit=1'))).docs
  const question = unique('Is the site still whole')
  await must(staff.patch(`/api/faqs/${faq.id}`, { question }))
  await published()
  expect(await pageAt('/faq')).toContain(question)
})
