import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { inBuildFolder } from './build-folders.ts'
import { runBuildStep } from './run-build-step.ts'
import type { SiteBundle } from './site-bundle.ts'

/** Makes the pages of a snapshot, and lends `use` the folders that together hold the site. */
export function renderSite<Result>(
  { renderer, assetsDir }: SiteBundle,
  snapshotJson: string,
  use: (siteDirs: string[]) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return inBuildFolder(async (dir) => {
    const [snapshotFile, pagesDir] = [join(dir, 'snapshot.json'), join(dir, 'pages')]
    await writeFile(snapshotFile, snapshotJson)
    await runBuildStep([renderer, pagesDir], { SITE_SNAPSHOT: snapshotFile }, signal)
    return use([pagesDir, assetsDir])
  })
}
