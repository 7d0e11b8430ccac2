import type { Feature } from '../../../http/feature.ts'
import { payoutAddresses, payoutRuns, runPayouts } from './tables.ts'

export const payoutsFeature: Feature = {
  tables: { payout_addresses: payoutAddresses, payout_runs: payoutRuns, run_payouts: runPayouts },
}
