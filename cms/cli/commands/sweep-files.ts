import { parseArgs } from 'node:util'
import { createLocalReq } from 'payload'
import { PlainError } from '../../adapters/plain-error.ts'
import { SET_ASIDE_DAYS, straysWarning } from '../../domain/files/file-trouble.ts'
import { sweepStored } from '../../features/platform/file-checks/sweep-stray-files.ts'
import { withShop } from '../with-shop.ts'

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { all: { type: 'boolean' } } })
  const { wanted, missing, strays, expired, stopped } = await withShop(async (payload) =>
    sweepStored(await createLocalReq({}, payload), values.all ? Infinity : undefined),
  )
  console.log(`Brought back: ${wanted.length}`)
  console.log(`Missing: ${missing.length}${missing.length > 0 ? ' (see doctor)' : ''}`)
  if (stopped) throw new PlainError(straysWarning(strays.length))
  console.log(`Set aside: ${strays.length}`)
  console.log(`Removed after ${SET_ASIDE_DAYS} days aside: ${expired.length}`)
}
