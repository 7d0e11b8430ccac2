import * as z from 'zod/mini'
import { emailAddress } from '../values/email-address.ts'
import { labelledText } from '../values/text.ts'

export const MAX_INVITATIONS = 100

/** The body of `POST /api/artist-invitations`. */
export const invitationsSchema = z.object({
  addresses: labelledText('The list', 30_000, 'Please paste at least one address.'),
})

export interface PastedAddress {
  typed: string
  /** Null where what was typed is no address. */
  email: string | null
  name: string | null
}

export interface InvitationResult extends Omit<PastedAddress, 'name'> {
  outcome: 'invited' | 'already' | 'duplicate' | 'invalid' | 'refused' | 'failed'
  message: string
  artistId: string | null
}

/** Up to a separator, of which those inside a name's quotes do not count. */
const ENTRY = /(?:"[^"\n]*"|[^,;\n，、；])+/g
/** An address in angle brackets, or any word with an @ in it. */
const ADDRESS = /<([^<>]*)>|(?<![^\s<>"“”(])([^\s<>"“”()]*[@＠][^\s<>"“”()]*)(?![^"]*"\s*<)/g

function tidyName(text: string): string | null {
  return text.replace(/^[\s"'“”‘’(:•*–-]+|[\s"'“”‘’(:–-]+$/g, '').replace(/\s+/g, ' ') || null
}

function readAddress(text: string): string | null {
  return emailAddress.safeParse(text.replace(/^\s*mailto:|\.$/gi, '')).data ?? null
}

function readEntry(entry: string): PastedAddress[] {
  const found = [...entry.matchAll(ADDRESS)]
  if (found.length === 0) return [{ typed: entry, email: null, name: null }]
  return found.map((match, at) => {
    const last = found[at - 1]
    const before = entry.slice(last ? last.index + last[0].length : 0, match.index)
    const end = match.index + match[0].length
    const isAlone = found.length === 1
    // `ana lee@example.com` is as likely a slip as a name, and must not invite a stranger.
    const isSetApart = match[1] !== undefined || !tidyName(before) || /[\t"”(:]\s*$/.test(before)
    const after = isAlone ? entry.slice(end).replaceAll(')', '') : ''
    return {
      typed: isAlone ? entry : (before + match[0]).trim(),
      email: isSetApart ? readAddress(match[1] ?? match[0]) : null,
      name: tidyName(before) ?? tidyName(after),
    }
  })
}

/** Reads a list as mail programs, spreadsheets and people write one. Nothing in it is passed over. */
export function readPastedAddresses(text: string): PastedAddress[] {
  const entries = (text.match(ENTRY) ?? []).map((entry) => entry.trim()).filter(Boolean)
  return entries.flatMap(readEntry)
}

/** `ana.lee+songs@example.com` gives `Ana Lee`, which stands in until they write their own. */
export function nameFromAddress(email: string): string {
  const words = email.replace(/[+@].*/, '').match(/[a-z]+/g) ?? ['artist']
  return words.map((word) => word.replace(/^./, (first) => first.toUpperCase())).join(' ')
}
