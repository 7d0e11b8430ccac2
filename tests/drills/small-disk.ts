import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { TestContext } from 'vitest'
import { scratchFolder } from '../support/scratch.ts'

const MEGABYTES = 200

/** A disk in memory that is safe to fill, for as long as the test lasts. Mounting takes root. */
export function smallDisk({ skip, onTestFinished }: TestContext) {
  const folder = scratchFolder()
  const args = ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', folder]
  const { status, stderr, error } = spawnSync('mount', args, { encoding: 'utf8' })
  if (status !== 0) skip(`needs to mount a tmpfs, as root on Linux: ${error ?? stderr.trim()}`)
  // A shell on a pipe unmounts it even if the drill is interrupted.
  const unmounter = spawn('sh', ['-c', 'read _; umount --lazy "$0"', folder], { detached: true })
  onTestFinished(async () => {
    unmounter.stdin.end()
    await once(unmounter, 'exit')
  })

  const ballast = join(folder, 'ballast')
  const makeRoom = () => rmSync(ballast, { force: true })
  return {
    folder,
    makeRoom,
    /** Fills it until only this many bytes are free. */
    leave(bytes: number) {
      makeRoom()
      const { bavail, bsize } = statfsSync(folder)
      const free = Math.min(bavail * bsize, MEGABYTES * 2 ** 20)
      writeFileSync(ballast, Buffer.alloc(free - Math.round(bytes)))
    },
  }
}
