import type { Store } from './store.ts'
import type { Switches } from './switches.ts'
import type { Webhooks } from './webhooks.ts'

/** The one simulated Stripe account: what every part of the simulator works on. */
export interface Account {
  store: Store
  switches: Switches
  webhooks: Webhooks
  /** Where a browser reaches the simulator. */
  publicUrl: string
}
