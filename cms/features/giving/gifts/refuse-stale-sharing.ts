import { formatReveal, type Sharing, waitingAddress } from '../../../domain/giving/gift.ts'
import { readableAddress } from '../../../domain/values/readable-address.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { changedElsewhere, refuseStale } from '../../../http/refuse-stale.ts'

/** Refuses a change from a page that showed other words, another link or another mail. */
export function refuseStaleSharing(sharing: Sharing, seen: Seen, wanted: Seen): void {
  const { url, dedication, signature, revealAt, timeZone, isLocked, photoUrl, mail } = sharing
  const address = waitingAddress(sharing)
  const explanations = {
    isShared: 'Meanwhile the link was revoked. What you typed is kept for a new one.',
    url: 'Meanwhile this link was already closed somewhere else, so nothing more was done.',
    photoUrl: 'Meanwhile the photo was changed somewhere else, so nothing more was done.',
    messageUrl:
      'Meanwhile the spoken message was changed somewhere else, so nothing more was done.',
    mail: 'Meanwhile a mail with this link was set up, sent or called off. Nothing was changed: please look again.',
    dedication: changedElsewhere(dedication),
    signature: changedElsewhere(signature),
    revealAt: changedElsewhere(revealAt && formatReveal(revealAt, timeZone)),
    isLocked: isLocked
      ? 'Meanwhile the page was given an opening time, so the mail would wait for that. Nothing was sent.'
      : 'Meanwhile the page has opened, so the mail would go at once. Nothing was sent.',
    waitingAddress: `Meanwhile ${address ? `a mail to ${readableAddress(address)} was set up` : 'the waiting mail was sent or called off'}. Nothing was changed: please look again.`,
  }
  refuseStale(
    seen,
    {
      isShared: Boolean(url),
      url,
      photoUrl,
      messageUrl: sharing.message?.url ?? null,
      mail,
      dedication,
      signature,
      revealAt,
      isLocked,
      waitingAddress: address,
    },
    {
      wanted: { ...wanted, waitingAddress: wanted.email },
      explain: (field) => explanations[field],
    },
  )
}
