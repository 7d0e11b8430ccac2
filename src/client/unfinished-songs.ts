import { atom } from 'nanostores'
import { http } from '../../cms/browser/http.ts'
import type { Draft, UnfinishedSong } from '../../cms/domain/orders/draft.ts'
import { accountId, blankDraft, hasUnsavedEdits, keep } from './draft-store.ts'

/** The account's drafts and unpaid orders, as last heard of. */
export const $unfinished = atom<UnfinishedSong[]>([])

/** The builder on that song. `id` is a draft's or an unpaid order's. */
export function draftPath(id: string, hash = ''): string {
  return `/create?draft=${id}${hash}`
}

export const NEW_SONG_PATH = '/create?new'

export async function loadUnfinished(): Promise<UnfinishedSong[]> {
  const { drafts } = await http.get<{ drafts: UnfinishedSong[] }>('/api/drafts', {
    signal: AbortSignal.timeout(5000),
  })
  $unfinished.set(drafts)
  return drafts
}

export function refreshUnfinished(): void {
  loadUnfinished().catch(() => undefined)
}

/** Another song takes this one's place in the browser only once the account has all of it. */
export function mayLeaveDraft(): boolean {
  return Boolean(accountId()) && !hasUnsavedEdits()
}

export function startAnotherSong(): void {
  keep(blankDraft())
}

/** Null if it has been paid for or deleted. */
export async function fetchDraft(id: string): Promise<Draft | null> {
  const { draft } = await http.get<{ draft: Draft | null }>(`/api/drafts/${id}`)
  return draft && { ...draft, seen: {} }
}
