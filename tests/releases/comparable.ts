import { soundChecksum } from '../support/audio-files.ts'
import type { ApiResponse } from '../support/client.ts'
import { shop } from '../support/shop.ts'

/** These differ with each request or each login. */
const VOLATILE = ['requestId', 'token', 'exp', '_exp', '_sid', 'last_login_at', 'opensInSeconds']
const TIME = /(\d{4}-\d\d-\d\d)([T ])(\d\d:\d\d:\d\d)/g

/**
 * A response without what depends on the run: the shop's address, and the time by which a restored
 * shop was moved forward. A file is given as its checksum.
 */
export function comparable({ status, headers, body, bytes }: ApiResponse, movedMs = 0) {
  if (!/json|csv/.test(headers.get('content-type') ?? '')) {
    return { status, checksum: soundChecksum(bytes) }
  }
  const text = JSON.stringify(body, (key, value) => (VOLATILE.includes(key) ? undefined : value))
    .replaceAll(shop().shopUrl, '')
    .replace(TIME, (_, day, separator, time) =>
      new Date(Date.parse(`${day}T${time}Z`) - movedMs)
        .toISOString()
        .slice(0, 19)
        .replace('T', separator),
    )
  return { status, body: JSON.parse(text) }
}

/** What a row, a section or a button of a staff's screen is known by. */
const nameOf = (entry) => entry?.label ?? (entry?.rows && entry.title)

/**
 * Leaves out what `recorded` lacks: the last columns of a CSV, and on a staff's screen whole rows and
 * buttons, or words at the end of their texts.
 */
export function withoutAdditions(now, recorded) {
  if (typeof now === 'string' && String(recorded).startsWith('\uFEFF')) {
    const lines = recorded.split('\n').map((line) => line.trimEnd())
    const cut = (line, at) => (line.startsWith(`${lines[at]},`) ? recorded.split('\n')[at] : line)
    return now.split('\n').map(cut).join('\n')
  }
  if (Array.isArray(now) && Array.isArray(recorded)) {
    return now
      .filter((entry) => !nameOf(entry) || recorded.map(nameOf).includes(nameOf(entry)))
      .map((entry, at) => withoutAdditions(entry, recorded[at]))
  }
  if (!now || !recorded || typeof now !== 'object') return now
  const saysMore = (name) =>
    now.label && ['text', 'warning'].includes(name) && now[name]?.startsWith(`${recorded[name]} `)
  return Object.fromEntries(
    Object.entries(now).map(([name, value]) => [
      name,
      saysMore(name) ? recorded[name] : withoutAdditions(value, recorded[name]),
    ]),
  )
}

/** Wording that a later version has corrected on purpose, because it had become untrue. */
const CORRECTIONS = [
  [
    'when you log out, or 30 days after you last changed it.',
    'when you erase it, or 30 days after you last changed it. Logging out removes it from the browser.',
  ],
  // A payout can now be voided.
  [' is told, and it cannot be undone.', ' is told.'],
]

export function corrected(recorded: string) {
  return CORRECTIONS.reduce((text, [before, after]) => text.replaceAll(before, after), recorded)
}
