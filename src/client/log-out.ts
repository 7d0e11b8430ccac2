import { http } from '../../cms/browser/http.ts'
import { forgetUnsavedWords } from '../../cms/browser/unsaved-words.ts'
import { hasUnsavedEdits, openDraft } from './draft-store.ts'
import { forgetSession } from './session.ts'
import { storeDraft } from './stored-draft.ts'
import { toast } from './toast.ts'

const WOULD_LOSE =
  'The last changes to your unfinished song could not be saved in your account. Log out and lose them?'

/** Leaves nothing of the person in this browser, and goes to another page. */
export function leaveAccount(message: string, to = '/'): void {
  forgetSession()
  forgetUnsavedWords()
  storeDraft(null)
  toast(message, { afterNavigation: true })
  location.assign(to)
}

/** Tells the person itself if it fails. */
export async function logOut({ everywhere = false, to = '/' } = {}): Promise<void> {
  // The account keeps the draft, so it must have all of it before the browser forgets it.
  await openDraft()
  if (hasUnsavedEdits() && !confirm(WOULD_LOSE)) return
  try {
    await http.post(`/api/users/logout?allSessions=${everywhere}`)
  } catch {
    return toast('Failed to logout', { tone: 'error' })
  }
  leaveAccount(everywhere ? 'You are logged out on every device' : 'You are logged out', to)
}
