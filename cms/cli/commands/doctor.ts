import { parseArgs } from 'node:util'
import { PlainError } from '../../adapters/plain-error.ts'
import { addressSchema } from '../../domain/accounts/account.ts'
import { localChecks } from '../doctor/local-checks.ts'
import { serviceChecks } from '../doctor/service-checks.ts'
import { reachServices } from '../with-shop.ts'

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { 'mail-to': { type: 'string' } } })
  const mailTo = values['mail-to']
  if (mailTo !== undefined && !addressSchema.safeParse({ email: mailTo }).success) {
    throw new PlainError('--mail-to must be one e-mail address, such as you@example.com.')
  }
  await using _services = await reachServices()
  const checks = [...localChecks, ...serviceChecks]
  const results = await Promise.allSettled(checks.map((check) => check.run({ mailTo })))

  for (const [index, result] of results.entries()) {
    const { name = '', advice } = checks[index] ?? {}
    if (result.status === 'fulfilled') {
      console.log(`ok    ${name.padEnd(12)}${result.value}`)
      continue
    }
    const error = result.reason as NodeJS.ErrnoException
    console.log(`FAIL  ${name.padEnd(12)}${error.message.trim() || error.code}`)
    // A plain error brings its own advice.
    if (!(error instanceof PlainError)) console.log(`${' '.repeat(18)}${advice}`)
    process.exitCode = 1
  }
}
