import { open, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { RenderedPage } from '../../domain/site/rendered-page.ts'
import { filesIn, type SiteFile } from '../site-version/site-files.ts'
import { inBuildFolder } from './build-folders.ts'
import { runBuildStep } from './run-build-step.ts'
import type { SiteBundle } from './site-bundle.ts'

/** Makes the pages of a snapshot, and lends `use` every file of the site. */
export function renderSite<Result>(
  { renderer, assetsDir }: SiteBundle,
  snapshotJson: string | Buffer[],
  use: (files: SiteFile[]) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return inBuildFolder(async (dir) => {
    const [snapshotFile, pagesFile] = [join(dir, 'snapshot.json'), join(dir, 'pages')]
    await writeFile(snapshotFile, snapshotJson)
    await runBuildStep([renderer, pagesFile], { SITE_SNAPSHOT: snapshotFile }, signal)

    const listed = JSON.parse(await readFile(`${pagesFile}.json`, 'utf8')) as RenderedPage[]
    await using bodies = await open(pagesFile)
    const pages = listed.map(({ path, sha256, start, length }) => ({
      path,
      sha256,
      read: async () => (await bodies.read(Buffer.alloc(length), 0, length, start)).buffer,
    }))
    return await use([...pages, ...(await filesIn(assetsDir))])
  })
}

/** The HTML of the page at this address alone, or null if the snapshot has none there. */
export function renderPage(
  { renderer }: SiteBundle,
  snapshotJson: Buffer[],
  address: string,
  signal: AbortSignal,
): Promise<string | null> {
  return inBuildFolder(async (dir) => {
    const [snapshotFile, pageFile] = [join(dir, 'snapshot.json'), join(dir, 'page')]
    await writeFile(snapshotFile, snapshotJson)
    await runBuildStep([renderer, pageFile, address], { SITE_SNAPSHOT: snapshotFile }, signal)
    return (await readFile(pageFile, 'utf8')) || null
  })
}
