import { APIError } from 'payload'

interface RefusalDetails {
  /** The form field at fault. */
  field?: string
  /** For a client that must tell this refusal from others. */
  code?: string
  /** What will happen if they go on like this. */
  warning?: string
  /** With the code `stale`: what `field` holds now. */
  current?: unknown
  /** With the code `date_changed`: the date that can be promised now. */
  dueAt?: string
}

/** A "no" whose message is written for the person who asked, and reaches them as it is. */
export class Refusal extends APIError {
  readonly details: RefusalDetails
  /** More reasons for the same "no", so that one try shows them all. */
  others: Refusal[] = []

  constructor(status: number, message: string, details: RefusalDetails = {}) {
    super(message, status, undefined, true)
    this.name = 'Refusal'
    this.details = details
  }
}
