import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { shopHome } from './project.js'
import { FFMPEG, NODE, POSTGRES, POSTGRES_CLIENT } from './tools.js'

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
 * What a command needs of the machine, so that nothing else is installed for it.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ tools: import('./tools.js').Tool[], browser: boolean }}
 */
export function needsOf([command = 'help', ...rest], env = process.env) {
  if (['help', '--help', '-h', 'build'].includes(command)) return { tools: [NODE], browser: false }
  const hasBrowserTests = rest.length === 0 || rest.some((part) => part.includes('e2e'))
  const startsDatabase = ['test', 'drills', 'bench'].includes(command) || runsOwnDatabase(env)
  const client = ['backup', 'restore'].includes(command) ? [POSTGRES_CLIENT] : []
  return {
    tools: [NODE, ...(startsDatabase ? [POSTGRES] : []), ...client, FFMPEG],
    browser: command === 'bench' || (command === 'test' && hasBrowserTests),
  }
}
