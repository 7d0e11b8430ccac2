import { atom } from 'nanostores'
import { DRAFT_KEY } from '../../cms/browser/browser-storage.ts'
import { errorMessage, http, HttpError } from '../../cms/browser/http.ts'
import { applyEdits, differences, sameChoices } from '../../cms/domain/orders/draft-edits.ts'
import {
  type BuilderStep,
  type Draft,
  type DraftChoices,
  draftChoicesSchema,
  type SavedDraft,
} from '../../cms/domain/orders/draft.ts'
import { isSame } from '../../cms/domain/values/is-same.ts'
import { $session, loadSession } from './session.ts'
import { readStored } from './storage.ts'
import { storedDraft, storeDraft } from './stored-draft.ts'
import { toast } from './toast.ts'

const SAVE_AFTER_MS = 800
const PATIENCE_MS = 5000
const COPIED =
  'This story was also changed on another device. That version is kept among your unfinished songs.'

export const NO_CHOICES: DraftChoices = draftChoicesSchema.parse({})

/** The draft that this tab shows. The browser stores the one that was touched last. */
export const $draft = atom<Draft | null>(null)

/** Where the last edit is safe. `nowhere` takes a browser that blocks storage. */
export const $keptIn = atom<'account' | 'browser' | 'nowhere'>('browser')

/** Why the account did not take the last edit, if it said. */
export const $refusal = atom<string | null>(null)

/** Counts the drafts that the account has made of words from another device. */
export const $copies = atom(0)

let storageWorks = true
let waitingSave: ReturnType<typeof setTimeout> | undefined
let lastSync = Promise.resolve()

export function accountId(): string | null {
  return $session.get().user?.id ?? null
}

/** `crypto.randomUUID` is missing over plain HTTP, as when a phone tries the shop on a LAN. */
function newId(): string {
  const hex = (digits: number): string =>
    Array.from(crypto.getRandomValues(new Uint8Array(digits)), (n) => (n % 16).toString(16)).join(
      '',
    )
  return `${hex(8)}-${hex(4)}-4${hex(3)}-8${hex(3)}-${hex(12)}`
}

export function blankDraft(): Draft {
  return { ...NO_CHOICES, id: newId(), userId: accountId(), step: 'occasion', editedAt: Date.now() }
}

export function keep(draft: Draft | null): void {
  // Another tab may have stored another song since.
  if (draft || storedDraft(accountId())?.id === $draft.get()?.id) storageWorks = storeDraft(draft)
  if (!storageWorks && !accountId()) $keptIn.set('nowhere')
  $draft.set(draft)
}

function reread(): void {
  const [own, account] = [$draft.get(), accountId()]
  const stored = storedDraft(account)
  const onlyInMemory = !storageWorks && !own?.userId
  // Two tabs of one account can each have a song of their own.
  const isAnotherTabs = account && own?.userId === account && stored?.id !== own.id
  if (!onlyInMemory && !isAnotherTabs) $draft.set(stored)
}

function keepAndSave(draft: Draft): void {
  keep(draft)
  clearTimeout(waitingSave)
  waitingSave = setTimeout(() => void syncDraft(), SAVE_AFTER_MS)
}

export function editDraft(choices: DraftChoices): void {
  if (sameChoices($draft.get(), choices)) return
  const before = $draft.get() ?? blankDraft()
  keepAndSave({
    ...before,
    ...draftChoicesSchema.parse(choices),
    userId: accountId() ?? before.userId,
    seen: before.seen && { ...differences(before, choices), ...before.seen },
    // Later than the edit that it builds on, even if this device's clock is behind.
    editedAt: Math.max(Date.now(), before.editedAt + 1),
  })
}

/** Not an edit: paging through an old copy must not win against words written elsewhere. */
export function rememberStep(step: BuilderStep, source: Draft['source']): void {
  const draft = $draft.get()
  if (draft && !isSame([draft.step, draft.source], [step, source]))
    keepAndSave({ ...draft, step, source })
}

/** Takes the account's version, under whatever was typed while it was on its way. */
function adopt(sent: Draft, saved: Draft | null): void {
  const now = $draft.get()
  if (now?.id !== sent.id || !accountId()) return
  const typed = differences(sent, now)
  if (!saved) return void (sameChoices(sent, now) && keep(null))
  const merged = applyEdits(saved, now, typed)
  const editedAt = sameChoices(sent, now) ? saved.editedAt : Math.max(now.editedAt, saved.editedAt)
  keep({ ...merged, editedAt, seen: differences(saved, merged) })
}

async function sendDraft(): Promise<void> {
  const sent = $draft.get()
  if (!accountId() || !sent || (!sent.seen && sameChoices(sent, null))) return
  const options = { signal: AbortSignal.timeout(PATIENCE_MS), keepalive: document.hidden }
  try {
    const { draft, copied } = await http.post<SavedDraft>('/api/drafts', sent, options)
    $keptIn.set('account')
    $refusal.set(null)
    adopt(sent, draft)
    if (!copied) return
    toast(COPIED, { tone: 'warning' })
    $copies.set($copies.get() + 1)
  } catch (error) {
    // The browser still has it, and sends it again with the next edit.
    $keptIn.set(storageWorks ? 'browser' : 'nowhere')
    const isRefused = error instanceof HttpError && [400, 409].includes(error.status)
    $refusal.set(isRefused ? errorMessage(error) : null)
  }
}

/** Sends this tab's edits to the account, and takes those made elsewhere. One call waits for the last. */
export function syncDraft(): Promise<void> {
  clearTimeout(waitingSave)
  waitingSave = undefined
  return (lastSync = lastSync.then(sendDraft))
}

/** After a sync: whether this browser has something that the account lacks. */
export function hasUnsavedEdits(): boolean {
  const draft = $draft.get()
  if (!draft || !accountId() || $keptIn.get() === 'account') return false
  return draft.seen ? Object.keys(draft.seen).length > 0 : !sameChoices(draft, null)
}

/** With its unpaid order, if it has one. */
export async function discardDraft(id = $draft.get()?.id): Promise<void> {
  await syncDraft()
  if (id && accountId()) await http.delete(`/api/drafts/${id}`)
  if (id === $draft.get()?.id) keep(null)
}

/** Finds the draft in this browser, if its person may see it, and brings it up to date. */
export async function openDraft(): Promise<Draft | null> {
  if (!accountId()) await loadSession()
  reread()
  await syncDraft()
  return $draft.get()
}

/** Keeps an open draft in step with other tabs, devices and logins. Gives the way to stop. */
export function followDraft(): () => void {
  const stop = new AbortController()
  const { signal } = stop

  addEventListener(
    'storage',
    ({ key, newValue }) => {
      if (key !== DRAFT_KEY && key !== null) return
      // Another tab may have logged in, and made the draft its account's.
      if (newValue && !storedDraft(accountId())) return void loadSession().then(reread)
      reread()
      // Only the account knows whether it was this tab's song that was paid for or deleted.
      if (!newValue) void syncDraft()
    },
    { signal },
  )
  addEventListener('pageshow', ({ persisted }) => persisted && void openDraft(), { signal })
  document.addEventListener(
    'visibilitychange',
    () => (waitingSave || !document.hidden) && void syncDraft(),
    { signal },
  )
  const unlisten = $session.listen(({ user }, before) => {
    // A logout has emptied the storage. A login that was only lost keeps its words on the page.
    if (user ? user.id === before?.user?.id : readStored(DRAFT_KEY) || !storageWorks) return
    reread()
    void syncDraft()
  })

  return () => {
    stop.abort()
    unlisten()
  }
}

/** With a login the server decides, since it knows whether the draft was rewritten after it was ordered. */
export async function forgetPaidDraft(draftId: string): Promise<void> {
  const draft = await openDraft()
  if (draft?.id === draftId && $keptIn.get() !== 'account') keep(null)
}
