import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { PlainError } from '../../adapters/plain-error.ts'

function majorVersionIn(folder: string): string | undefined {
  const { stdout } = spawnSync(join(folder, 'postgres'), ['--version'], { encoding: 'utf8' })
  return /\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1]
}

function readIfThere(file: string): string | undefined {
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined
}

/** The note, beside the cluster, of the folder whose programs made it. */
export function madeByFile(home: string): string {
  return join(home, 'made-by')
}

/**
 * The folder of PostgreSQL's programs to use for the cluster under `home`. A cluster opens only
 * with the major version that made it, whatever has been installed since.
 */
export function findPostgresPrograms(home: string, searchPath = process.env.PATH ?? ''): string {
  const needed = readIfThere(join(home, 'cluster', 'PG_VERSION'))
  const madeBy = readIfThere(madeByFile(home))
  const folder = [...(madeBy ? [madeBy] : []), ...searchPath.split(delimiter)]
    .map((each) => join(each, 'postgres'))
    .filter((program) => existsSync(program))
    .map((program) => dirname(realpathSync(program)))
    .find((each) => !needed || majorVersionIn(each) === needed)
  if (folder) return folder

  throw new PlainError(
    needed
      ? `The database in ${home} was made by PostgreSQL ${needed}, which is no longer installed: install that version again, or set another DATA_DIR to start afresh.`
      : 'PostgreSQL is not on the PATH: use `npm start`, which finds or installs it.',
  )
}
