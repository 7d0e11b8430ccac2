import type { Rewordable } from '../mail-wording/reword.ts'

/** What a mail says. Everything is plain text; rendering escapes it. */
export interface MailContent {
  /** What an inbox shows beside the subject, in place of the opening words. */
  preview?: string
  heading: string
  paragraphs: string[]
  /** `sleeve` is an SVG, which is sent as a JPEG because mail programs show none. */
  song?: { title: string; artist: string; sleeve: string }
  /** A code to type in. It waits in the outbox encrypted, and is never part of the subject. */
  sealedCode?: string
  /** Someone's own words, set apart. */
  quote?: string
  /** A small table, such as a receipt. */
  rows?: { label: string; value: string; strong?: boolean }[]
  /** The one next step. `path` is within the shop. */
  action?: { label: string; path: string }
  footnote?: string
  /** For an alert that may go into a digest: what names it there, after its heading. */
  digestAs?: string
  /** When the code or the link of `action` stops working, after which the mail is no longer sent. */
  linkExpiresAt?: string
  /** The id of the follow-up that it is, which is judged once more as the mail is sent. */
  followUp?: string
  /** Adds the link and the headers by which its reader stops such mails. */
  unsubscribeToken?: string
  /** Lets the staff's wording in, which is read as the mail is sent and so costs a sale nothing. */
  wording?: Rewordable
}
