import { atom } from 'nanostores'
import { DRAFT_KEY } from '../../../cms/browser/browser-storage.ts'
import { http } from '../../../cms/browser/http.ts'
import {
  type BuilderStep,
  type Draft,
  type DraftChoices,
  draftChoicesSchema,
} from '../../../cms/domain/orders/draft.ts'
import { $session, loadSession } from '../../client/session.ts'
import { storedDraft, storeDraft } from '../../client/stored-draft.ts'

const SAVE_AFTER_MS = 800
const PATIENCE_MS = 5000

export const NO_CHOICES: DraftChoices = draftChoicesSchema.parse({})

/** The draft that this tab shows. */
export const $draft = atom<Draft | null>(null)

/** Where the last edit is safe. `nowhere` takes a browser that blocks storage. */
export const $keptIn = atom<'account' | 'browser' | 'nowhere'>('browser')

let storageWorks = true
let waitingSave: ReturnType<typeof setTimeout> | undefined

function accountId(): string | null {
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

function keep(draft: Draft | null): void {
  storageWorks = storeDraft(draft)
  if (!storageWorks && !accountId()) $keptIn.set('nowhere')
  $draft.set(draft)
}

function reread(): void {
  const owner = $draft.get()?.userId
  const onlyInMemory = !storageWorks && (!owner || owner === accountId())
  if (!onlyInMemory) $draft.set(storedDraft(accountId()))
}

function keepAndSave(draft: Draft): void {
  keep(draft)
  clearTimeout(waitingSave)
  waitingSave = setTimeout(() => void syncDraft(), SAVE_AFTER_MS)
}

export function sameChoices(one: DraftChoices | null, other: DraftChoices | null): boolean {
  const [first, second] = [one, other].map((each) => draftChoicesSchema.parse(each ?? {}))
  return JSON.stringify(first) === JSON.stringify(second)
}

export function editDraft(choices: DraftChoices): void {
  const before = $draft.get()
  if (sameChoices(before, choices)) return
  keepAndSave({
    ...choices,
    id: before?.id ?? newId(),
    userId: accountId() ?? before?.userId ?? null,
    step: before?.step ?? 'occasion',
    // Later than the edit that it builds on, even if this device's clock is behind.
    editedAt: Math.max(Date.now(), (before?.editedAt ?? 0) + 1),
  })
}

/** Not an edit: paging through an old copy must not win against words written elsewhere. */
export function rememberStep(step: BuilderStep): void {
  const draft = $draft.get()
  if (draft && draft.step !== step) keepAndSave({ ...draft, step })
}

/** Sends this browser's draft to the account, and takes whichever the server keeps. */
export async function syncDraft(): Promise<void> {
  clearTimeout(waitingSave)
  waitingSave = undefined
  if (!accountId()) return
  const sent = $draft.get()
  const options = { signal: AbortSignal.timeout(PATIENCE_MS), keepalive: document.hidden }
  try {
    const { draft } = await (sent
      ? http.post<{ draft: Draft | null }>('/api/draft', sent, options)
      : http.get<{ draft: Draft | null }>('/api/draft', options))
    $keptIn.set('account')
    if ($draft.get() === sent && accountId() && (draft || sent)) keep(draft)
  } catch {
    // The browser still has it, and sends it again with the next edit.
    $keptIn.set(storageWorks ? 'browser' : 'nowhere')
  }
}

export async function discardDraft(): Promise<void> {
  clearTimeout(waitingSave)
  if (accountId()) await http.delete('/api/draft')
  keep(null)
}

/** Finds the newest draft that the person at this browser may see. */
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
      if (newValue && !storedDraft(accountId())) void loadSession().then(reread)
      else reread()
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
    if (!user || user.id === before?.user?.id) return
    reread()
    void syncDraft()
  })

  return () => {
    stop.abort()
    unlisten()
  }
}

/** With a login the server decides, since it knows whether the draft was rewritten for another song. */
export async function forgetPaidDraft(draftId: string): Promise<void> {
  const draft = await openDraft()
  if (draft?.id === draftId && $keptIn.get() !== 'account') keep(null)
}
