import { atom } from 'nanostores'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import { hasWords } from '../../../cms/domain/orders/draft.ts'
import { $draft, $keptIn, accountId, keep, openDraft } from '../../client/draft-store.ts'
import { $session } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import {
  fetchDraft,
  loadUnfinished,
  mayLeaveDraft,
  startAnotherSong,
} from '../../client/unfinished-songs.ts'
import { visitInAddress } from './use-steps.ts'

const GONE = 'That song has been ordered or deleted.'
const STORY_KEPT = 'The story that you began is still in this draft. Start over erases it.'
const STUCK = 'This draft is not saved in your account yet, so we have kept it open.'

/** The id of the story that was opened for someone who named none, and may have come for a new song. */
export const $resumed = atom<string | null>(null)

async function switchTo(id: string): Promise<boolean> {
  const draft = await fetchDraft(id)
  if (draft) keep(draft)
  if (draft) $keptIn.set('account')
  return Boolean(draft)
}

/**
 * Opens the song that the address or its place in the history names, or else the last one. Someone
 * who arrives afresh is never put into an order that they have already placed.
 */
export async function chooseDraft(query: URLSearchParams): Promise<void> {
  const visit = visitInAddress()
  const linked = query.get('draft')
  const wanted = linked ?? visit?.draft
  const own = await openDraft()
  const asksForAnother = query.has('new') || (linked !== null && linked !== own?.id)
  const occasion = query.get('occasion')
  const isOtherOccasion = Boolean(occasion && own && hasWords(own) && own.occasion !== occasion)
  if (!accountId()) {
    // A visitor's browser has room for one song.
    if (isOtherOccasion) toast(STORY_KEPT, { tone: 'warning' })
    if (linked && asksForAnother && $session.get().status === 'anonymous')
      location.replace(loginPath(location.pathname + location.search + location.hash))
    return
  }

  const songs = await loadUnfinished()
  if (!mayLeaveDraft()) return void (asksForAnother && toast(STUCK, { tone: 'warning' }))
  if (wanted && (wanted === own?.id || (await switchTo(wanted)))) return
  if (linked) toast(GONE, { tone: 'warning' })

  const isReturn = visit && !occasion
  const resumable = songs.filter(({ unpaidOrder }) => isReturn || !unpaidOrder)
  const isPlaced = songs.some((song) => song.id === own?.id && !resumable.includes(song))
  if (asksForAnother || isPlaced || isOtherOccasion) startAnotherSong()
  else if (!$draft.get() && !wanted && (visit || !occasion) && resumable[0])
    await switchTo(resumable[0].id)
  const opened = $draft.get()
  if (opened && hasWords(opened) && !isReturn) $resumed.set(opened.id)
}
