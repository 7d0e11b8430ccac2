import { execFile, spawnSync } from 'node:child_process'
import { promisify } from 'node:util'
import { findHolder } from '../../cms/demo/services/data-lock.ts'
import { shopDir } from './shop.ts'

/** Finds nothing on a machine without `ps`. */
function childOf(parent: number | undefined, command: string) {
  const { stdout } = spawnSync('ps', ['-Aww', '-o', 'pid=,ppid=,rss=,args='], { encoding: 'utf8' })
  return (stdout ?? '')
    .split('\n')
    .filter((line) => line.includes(command))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map(([pid, ppid, kilobytes]) => ({ pid, ppid, megabytes: Math.round(kilobytes / 1024) }))
    .find(({ ppid }) => ppid === parent)
}

/** The web process of the shop under test. */
export const webProcess = () => childOf(findHolder(shopDir())?.pid, 'web-process.ts')

/** The renderer of the site's pages, while it publishes. */
export const siteBuild = () => childOf(webProcess()?.pid, 'prerender-entry.mjs')

/** The memory of a process together with that of the programs it is running. */
export async function megabytesWithChildren(parent: number) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss='])
  const kilobytes = stdout
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([pid, ppid]) => pid === parent || ppid === parent)
    .reduce((sum, [, , own]) => sum + own, 0)
  return Math.round(kilobytes / 1024)
}
