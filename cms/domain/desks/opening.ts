/** One thing to do before a new shop opens. */
export interface OpeningStep {
  key: string
  label: string
  /** The shop cannot open without it. */
  required: boolean
  done: boolean
  /** What to do or, once it is done, what was found. */
  note: string
  /** The shop is at work on it, so it is worth asking again soon. */
  pending?: boolean
  /** Its default will do, so it starts done and keeps offering its action. */
  isChoice?: boolean
  /** A page to go to, or a route to post to. */
  action?: { label: string } & ({ href: string } | { post: string })
}

/** The response of `GET /api/opening`. */
export interface Opening {
  open: boolean
  /** Stripe has a test key, so no payment is real, open or not. */
  testPayments: boolean
  steps: OpeningStep[]
}

export function listSteps(steps: OpeningStep[]): string {
  return new Intl.ListFormat('en').format(steps.map(({ label }) => `“${label}”`))
}
