import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { findFreePort } from '../../cms/adapters/ports.ts'
import { COMMANDS } from '../../cms/cli/command-table.ts'
import { runCommand } from '../support/command-line.ts'

test('a busy port gets one sentence, before anything is started', async () => {
  const other = createServer().listen(0, '127.0.0.1')
  await once(other, 'listening')
  const { port } = other.address() as AddressInfo
  const result = await runCommand(['start'], { PORT: `${port}` }).finally(() => other.close())
  expect(result).toEqual({
    code: 1,
    stdout: '',
    stderr: `Port ${port} is in use: stop what is using it, or set another PORT.\n`,
  })
})

test.each([
  [['start'], { PORT: 'eighty' }, /^PORT must be a whole number/],
  [['start'], { DATABASE_URL: 'mysql://db' }, /^DATABASE_URL must be/],
  [['start'], { DATA_DIR: join(import.meta.filename, 'data') }, /^DATA_DIR is .* cannot write/],
  [['strat'], {}, /^There is no command "strat"/],
  [['start', '--fast'], {}, /^Unknown option '--fast'/],
  [['test', 'evrything'], {}, /^"evrything" is neither a test file nor one of/],
])('%j with %j gets one sentence and no stack trace', async (args, settings, sentence) => {
  const { code, stderr } = await runCommand(args, { PORT: `${await findFreePort()}`, ...settings })
  expect(code).toBe(1)
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(sentence)])
})

test('a live shop names its missing settings and starts no stand-in for them', async () => {
  const settings = { SHOP_MODE: 'live', PORT: `${await findFreePort()}` }
  const { code, stdout, stderr } = await runCommand(['start'], settings)
  expect(code).toBe(1)
  expect(stdout).toBe('')
  for (const name of ['DATABASE_URL', 'SMTP_URL', 'STRIPE_SECRET_KEY']) {
    expect(stderr).toContain(name)
  }
})

test('help lists the commands', async () => {
  const { code, stdout } = await runCommand(['help'])
  expect(code).toBe(0)
  for (const name of Object.keys(COMMANDS)) expect(stdout).toContain(`\n  ${name} `)
})
