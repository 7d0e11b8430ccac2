import { enableCompileCache } from 'node:module'
import { join } from 'node:path'
import { projectRoot } from '../adapters/paths.ts'
import { PlainError } from '../adapters/plain-error.ts'
import { COMMANDS } from './command-table.ts'
import { describeFailure } from './describe-failure.ts'

// Spares this process and its children compiling Payload, Next and Astro at every start.
enableCompileCache((process.env.NODE_COMPILE_CACHE ??= join(projectRoot, '.builds/compiled')))

const [word = 'help', ...args] = process.argv.slice(2)
const name = word === '--help' || word === '-h' ? 'help' : word

/** As typed in a checkout, beside an installed package, or in the Docker image. */
const program =
  { shop: 'npm run shop --', npx: 'npx serenade' }[process.env.npm_lifecycle_event ?? ''] ??
  'serenade'

function printHelp(): void {
  console.log(`Usage: ${program} <command>\n`)
  const rows = Object.entries(COMMANDS).map(([each, { usage = '', summary }]) => ({
    call: `${each} ${usage}`,
    summary,
  }))
  const width = Math.max(...rows.map(({ call }) => call.length))
  for (const { call, summary } of rows) console.log(`  ${call.padEnd(width)}  ${summary}`)
}

try {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (command) await (await command.load()).run(args)
  else if (name === 'help') printHelp()
  else throw new PlainError(`There is no command "${name}": \`${program} help\` lists them.`)
} catch (error) {
  console.error(describeFailure(error))
  process.exitCode = 1
}
// Payload leaves timers and sockets open, which would keep a finished command waiting.
process.stdout.write('', () => process.exit())
