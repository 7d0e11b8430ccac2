import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import type { Opening } from '../../../domain/desks/opening.ts'
import { isOpen } from '../../platform/shop-settings/is-open.ts'
import { moneySteps } from './money-steps.ts'
import { serviceSteps } from './service-steps.ts'
import { shopSteps } from './shop-steps.ts'

/** No tick is stored: each step looks at the shop as it is. An open shop has no steps. */
export async function readOpening(req: PayloadRequest): Promise<Opening> {
  const open = await isOpen(req)
  const steps = open ? [] : await Promise.all([shopSteps(req), moneySteps(req), serviceSteps(req)])
  return { open, testPayments: settings().stripe.testMode, steps: steps.flat() }
}
