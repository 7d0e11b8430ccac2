export const MAIL_STATUS_LABELS = {
  queued: 'Waiting',
  retrying: 'Will be tried again',
  sent: 'Sent',
  failed: 'Could not be sent',
  digest: 'Gathered for a digest',
  withheld: 'Held back',
}

/** What became of a mail. `sent` means that the mail server took it. */
export interface MailFate {
  status: keyof typeof MAIL_STATUS_LABELS
  problem: string | null
}
