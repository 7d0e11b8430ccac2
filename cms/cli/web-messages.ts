import type { DemoAddresses } from '../demo/demo-file.ts'

/** What the supervisor tells a web process, as JSON in the variable `SERENADE_WEB`. */
export interface WebOptions {
  dev: boolean
  demo?: DemoAddresses
}

/** What a web process tells the supervisor while it starts. */
export type WebReport =
  { kind: 'progress'; text: string } | { kind: 'ready' } | { kind: 'failed'; text: string }
