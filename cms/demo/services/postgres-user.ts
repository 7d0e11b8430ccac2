import { execFileSync, spawnSync } from 'node:child_process'
import { statSync } from 'node:fs'
import { PlainError } from '../../adapters/plain-error.ts'

const NOBODY = 65534

/** A way to run a program as someone other than root: words to put before it, and a user id. */
interface Disguise {
  prefix: string[]
  uid?: number
  /** Who must own the cluster's files, as seen from outside. */
  owner: number
}

// The first two also work when the data lies in a folder that only root may enter.
const DISGUISES: Disguise[] = [
  { prefix: ['unshare', '--user', `--map-user=${NOBODY}`, `--map-group=${NOBODY}`], owner: 0 },
  {
    prefix: [
      'setpriv',
      `--reuid=${NOBODY}`,
      `--regid=${NOBODY}`,
      '--clear-groups',
      '--securebits=+no_setuid_fixup',
      '--inh-caps=+dac_override',
      '--ambient-caps=+dac_override',
    ],
    owner: NOBODY,
  },
  { prefix: [], uid: NOBODY, owner: NOBODY },
]

export type Invocation = [
  program: string,
  args: string[],
  options: { uid?: number; gid?: number; cwd: string },
]

function invoke({ prefix, uid }: Omit<Disguise, 'owner'>, words: string[]): Invocation {
  const [program = '', ...args] = [...prefix, ...words]
  return [program, args, { uid, gid: uid, cwd: '/' }]
}

/**
 * PostgreSQL refuses to run as root. Finds a way round that which works on this machine, hands
 * `folder` to the user it needs, and returns a function that formats a command accordingly.
 */
export function asPostgresUser(postgres: string, folder: string): (words: string[]) => Invocation {
  if (process.getuid?.() !== 0) return (words) => invoke({ prefix: [] }, words)

  const probe = ['sh', '-c', 'test -d "$1" && "$0" --version', postgres, folder]
  const disguise = DISGUISES.find((each) => spawnSync(...invoke(each, probe)).status === 0)
  if (!disguise) {
    throw new PlainError(
      `PostgreSQL will not run as root and no other user can reach ${folder}: start the shop as an ordinary user, or set DATABASE_URL.`,
    )
  }
  if (statSync(folder).uid !== disguise.owner) {
    execFileSync('chown', ['-R', `${disguise.owner}:${disguise.owner}`, folder])
  }
  return (words) => invoke(disguise, words)
}
