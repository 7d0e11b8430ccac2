export interface Check {
  name: string
  /** How to mend a failure. */
  advice: string
  /** Says what it found, or throws. It changes nothing in the shop. */
  run(options: { mailTo?: string }): Promise<string>
}
