import { HttpError } from '../../../cms/browser/http.ts'
import { hasUnsavedEdits, openDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { draftPath } from '../../client/unfinished-songs.ts'
import { goToPayment } from './go-to-payment.ts'

/** The refusals that the customer can mend, and the builder's step on which they do. */
const MENDED_AT: Record<string, string | undefined> = {
  artist_unavailable: '#artist',
  date_changed: '#review',
  discount_refused: '#review',
  look_again: '#review',
  not_available: '#package',
  price_changed: '#review',
  rush_unavailable: '#package',
}

/** Goes to pay for an order as it was last written, or to where it can be mended. False if the response named no page. */
export async function payOrder(
  id: string,
  body: { key?: string | null; expectedTotal?: number; expectedDueAt?: string },
): Promise<boolean> {
  // An edit may not have left this browser yet, and without it the old words would be ordered.
  await openDraft()
  if (hasUnsavedEdits()) {
    toast('Your last changes are not saved yet. Please check them before you pay.', {
      tone: 'warning',
      afterNavigation: true,
    })
    location.assign(draftPath(id, '#review'))
    return true
  }
  return goToPayment(`/api/orders/${id}/checkout`, body).catch((error: unknown) => {
    const step = error instanceof HttpError && MENDED_AT[error.problems[0]?.code ?? '']
    if (!step) throw error
    toast(error.message, { tone: 'warning', afterNavigation: true })
    location.assign(draftPath(id, step))
    return true
  })
}
