import { hash } from 'node:crypto'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { inBuildFolder } from '../../cms/server/site-build/build-folders.ts'
import { hashFiles, listFolders } from '../../cms/server/site-build/hash-files.ts'
import { jsonInChunks } from '../../cms/server/site-build/json-in-chunks.ts'
import { renderSite } from '../../cms/server/site-build/render-site.ts'
import { runBuildStep } from '../../cms/server/site-build/run-build-step.ts'
import { siteBundle } from '../../cms/server/site-build/site-bundle.ts'
import { ASTRO_PROGRAM, hashSiteSource } from '../../cms/server/site-build/site-source.ts'
import { filesIn, type SiteFile } from '../../cms/server/site-version/site-files.ts'
import { anArtist, aReview, aSample, newShop } from '../support/built-site.ts'
import { scratchFolder } from '../support/scratch.ts'

const bundle = async () => siteBundle(await hashSiteSource())

async function listing(files: SiteFile[]) {
  const lines = files.map(async ({ path, sha256, read }) =>
    [path, sha256, hash('sha256', await read())].join(' '),
  )
  return (await Promise.all(lines)).sort()
}

test('the kept renderer makes the same files as a whole `astro build`, byte for byte', async () => {
  const artist = anArtist({ name: 'Zoë 李明 🎸' })
  const snapshot = JSON.stringify({
    ...newShop(),
    testPayments: true,
    artists: [artist],
    samples: [aSample({ artistId: artist.id })],
    reviews: Array.from({ length: 30 }, () => aReview({ artistId: artist.id })),
  })

  const rendered = await renderSite(await bundle(), snapshot, listing)
  const built = await inBuildFolder(async (dir) => {
    const file = join(dir, 'snapshot.json')
    writeFileSync(file, snapshot)
    const settings = { SITE_SNAPSHOT: file, SITE_BUILD_DIR: dir, ASTRO_TELEMETRY_DISABLED: '1' }
    await runBuildStep([ASTRO_PROGRAM, 'build'], settings)
    return listing(await filesIn(join(dir, 'site')))
  })

  expect(rendered).toEqual(built)
  expect(rendered.join()).toContain(`/artists/${artist.id}.html`)
})

test.for([
  ['cannot be read', '{ "cut sh', /the build reported: .*JSON/],
  ['breaks one page', JSON.stringify({ ...newShop(), faqs: [null] }), /the build reported: .*null/],
])('a snapshot that %s fails the build, whose output is never used', async ([, json, reason]) => {
  const use = vi.fn()
  await expect(renderSite(await bundle(), json, use)).rejects.toThrow(reason)
  expect(use).not.toHaveBeenCalled()
})

test('a build that is killed says so', async () => {
  const build = renderSite(await bundle(), JSON.stringify(newShop()), vi.fn(), AbortSignal.abort())
  await expect(build).rejects.toThrow('the build was stopped by the server')
})

test('a hash of folders sees hidden and linked files, and an edit that was undone', async () => {
  const root = scratchFolder()
  const read = async () => hashFiles(root, await listFolders(root, ['public']))
  const [hidden, linked] = [join(root, 'public/.well-known/security.txt'), join(root, 'logo.svg')]
  mkdirSync(join(hidden, '..'), { recursive: true })
  for (const file of [hidden, linked]) writeFileSync(file, 'one')
  symlinkSync(linked, join(root, 'public/logo.svg'))
  const first = await read()

  for (const file of [hidden, linked]) {
    writeFileSync(file, 'two')
    expect((await read()).hash, file).not.toBe(first.hash)
    await sleep(20)
    writeFileSync(file, 'one')
  }
  expect((await read()).hash).toBe(first.hash)
  expect((await read()).writtenAt).toBeGreaterThan(first.writtenAt)
})

test.for([0, 1, 250, 251, 1000])('a snapshot with %i reviews is written whole', async (length) => {
  const reviews = Array.from({ length }, () => aReview({ comment: '“Yes”, 李明 🎸' }))
  const snapshot = { ...newShop(), reviews }
  expect(String(Buffer.concat(await jsonInChunks(snapshot)))).toBe(JSON.stringify(snapshot))
})
