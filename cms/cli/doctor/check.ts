export interface Check {
  name: string
  /** How to mend a failure. */
  advice: string
  /** Says what it found, or throws. It leaves nothing changed. */
  run(): Promise<string>
}
