import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { shopHome } from './project.js'
import {
  CADDY,
  COMPOSE,
  FFMPEG,
  NODE,
  PGBOUNCER,
  POSTGRES,
  POSTGRES_CLIENT,
  SEAWEEDFS,
} from './tools.js'

/** @typedef {{ tools: import('./tools.js').Tool[], browser: boolean, otherBrowsers?: boolean }} Needs */

const DRILL_TOOLS = {
  'tests/drills/machines.drill.ts': [SEAWEEDFS],
  'tests/drills/hosted-database.drill.ts': [PGBOUNCER],
  'tests/drills/proxy.drill.ts': [CADDY, COMPOSE],
}

/**
 * Whether the shop will run a PostgreSQL of its own. Settings are checked later, by the shop.
 * @param {NodeJS.ProcessEnv} env
 * @returns {boolean}
 */
function runsOwnDatabase(env) {
  const file = join(env.SERENADE_HOME || shopHome, '.env')
  // Without what lies outside ASCII, UTF-16 reads like UTF-8.
  const text = existsSync(file) ? readFileSync(file, 'latin1').replace(/[^\t-~]/g, '') : ''
  /** @type {(name: string) => string} */
  const read = (name) =>
    env[name]?.trim() ??
    new RegExp(`^\\s*(?:export +)?${name}[ \t]*=[ \t]*["']?([^\\s"'#]*)`, 'm').exec(text)?.[1] ??
    ''
  return !read('DATABASE_URL') && read('SHOP_MODE').toLowerCase() !== 'live'
}

/**
 * What the checks that these words choose need. tests/runner/checks.ts reads the same words.
 * @param {string[]} words
 * @returns {Needs}
 */
function needsOfChecks(words) {
  /** @type {(check: string) => boolean} */
  const runs = (check) =>
    words.length === 0 || words.some((word) => word === check || word.includes(`tests/${check}`))
  // These run only when they are named.
  const otherBrowsers = words.length > 0 && runs('browsers')
  const startsShop = runs('api') || runs('e2e') || otherBrowsers
  // Some unit tests start a PostgreSQL, and some make audio files.
  const runsTests = startsShop || runs('unit') || words.includes('quick')
  // The bucket drill is part of the whole api check, and of none of its files.
  const s3 = words.length === 0 || words.includes('api') ? [SEAWEEDFS] : []
  return {
    tools: [NODE, ...(runsTests ? [POSTGRES, FFMPEG] : []), ...s3],
    browser: runs('e2e'),
    ...(otherBrowsers && { otherBrowsers }),
  }
}

/**
 * What a command needs of the machine, so that nothing else is installed for it.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Needs}
 */
export function needsOf([command = 'help', ...rest], env = process.env) {
  if (['help', '--help', '-h', 'build'].includes(command)) return { tools: [NODE], browser: false }
  if (command === 'test') return needsOfChecks(rest)
  const startsDatabase = ['drills', 'bench'].includes(command) || runsOwnDatabase(env)
  const client = ['backup', 'restore'].includes(command) ? [POSTGRES_CLIENT] : []
  // Vitest chooses drills by any part of their path.
  const forDrills = Object.entries(command === 'drills' ? DRILL_TOOLS : {})
    .filter(([drill]) => rest.length === 0 || rest.some((name) => drill.includes(name)))
    .flatMap(([, tools]) => tools)
  return {
    tools: [NODE, ...(startsDatabase ? [POSTGRES] : []), ...client, FFMPEG, ...forDrills],
    browser: command === 'bench',
  }
}
