import { DRAFT_KEY } from '../../cms/browser/browser-storage.ts'
import {
  type Draft,
  draftSchema,
  hasExpired,
  localDraftSchema,
} from '../../cms/domain/orders/draft.ts'
import { readStored, writeStored } from './storage.ts'

function parseDraft(json: string | null): Draft | null {
  try {
    return localDraftSchema.parse(JSON.parse(json ?? ''))
  } catch {
    return null
  }
}

/** This browser's draft, if it is nobody's yet or this account's. */
export function storedDraft(userId: string | null = null): Draft | null {
  const draft = parseDraft(readStored(DRAFT_KEY))
  if (!draft) return null
  if (hasExpired(draft, Date.now())) {
    storeDraft(null)
    return null
  }
  return draft.userId === null || draft.userId === userId ? draft : null
}

/** Null forgets it, in every tab. Returns whether the browser took it. */
export function storeDraft(draft: Draft | null): boolean {
  return writeStored(DRAFT_KEY, draft && JSON.stringify(draft))
}

/** To go with a mailed link. One that is too long for the server stays here, and must not stop the mail. */
export function draftToSend(): Draft | undefined {
  return draftSchema.safeParse(storedDraft()).data
}
