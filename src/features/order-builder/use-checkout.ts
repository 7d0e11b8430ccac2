import { useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import type { Catalogue, CatalogueOnSale } from '../../../cms/domain/catalogue/catalogue.ts'
import type { Choices, Quote } from '../../../cms/domain/catalogue/quote.ts'
import { sameChoices } from '../../../cms/domain/orders/draft-edits.ts'
import { orderRequestOf } from '../../../cms/domain/orders/draft-request.ts'
import { orderRequestSchema } from '../../../cms/domain/orders/order-request.ts'
import { promisedDate } from '../../../cms/domain/orders/promised-date.ts'
import { adoptCurrency } from '../../../cms/domain/values/shop-currency.ts'
import { deviceTimeZone } from '../../../cms/domain/values/time-zone.ts'
import { $draft, $keptIn, editDraft, syncDraft } from '../../client/draft-store.ts'
import { forgetLinkedCode } from '../../client/linked-code.ts'
import { $session, loadSession } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import { draftPath, refreshUnfinished } from '../../client/unfinished-songs.ts'
import { goToPayment, NO_CHECKOUT_URL, useLeaving } from '../orders/go-to-payment.ts'
import type { Artists } from './use-artists.ts'
import { type Dates, unhurriedDate } from './use-dates.ts'
import type { Discount } from './use-discount.ts'

const FAILED = 'Failed to create checkout session. Please try again.'
const CHANGED_ELSEWHERE =
  'Your draft was changed on another device. Please check it before you pay.'
const WITHDRAWN = 'Your order has changed. Please check it and its total before you pay.'
const WITHOUT_CODE = 'We have taken it off your order. Please check your total before you pay.'
const NOWHERE_TO_KEEP =
  'Please login to complete your order. This browser cannot save your draft, so do that in another tab and leave this one open.'

export interface Problem {
  message: string
  /** A warning asks for a second look; nothing went wrong. */
  tone: 'danger' | 'warning'
  /** It holds only until another discount code is entered. */
  isAboutCode?: boolean
}

interface Checkout {
  /** The newest that this page has heard of. */
  catalogue: CatalogueOnSale
  busy: boolean
  problem: Problem | null
  dismiss(): void
  complete(purchase: Choices, shown: Quote, dates: Dates, discount: Discount): Promise<void>
}

function askForLogin(): Problem | null {
  if ($keptIn.get() === 'nowhere') return { message: NOWHERE_TO_KEEP, tone: 'warning' }
  toast('Please login to complete your order', { tone: 'warning', afterNavigation: true })
  location.assign(loginPath(draftPath(`${$draft.get()?.id}`, '#review')))
  return null
}

export function useCheckout(builtCatalogue: Catalogue, artists: Artists): Checkout {
  const onSale = useQuery<CatalogueOnSale>('/api/catalogue')
  const [fromRefusal, setFromRefusal] = useState<Catalogue>()
  const [refusedWith, setRefusedWith] = useState<string>()
  const [problem, setProblem] = useState<Problem | null>(null)
  const [busy, setBusy] = useLeaving()
  const catalogue = fromRefusal ?? onSale.data ?? builtCatalogue
  // This page may have been built before the currency changed.
  if (catalogue !== builtCatalogue) adoptCurrency(catalogue.currency)

  /** Null once the browser is on its way to another page. */
  async function order(
    purchase: Choices,
    { total, terms }: Quote,
    shownDate?: Date,
  ): Promise<Problem | null> {
    const session = $session.get().user ? $session.get() : await loadSession()
    if (session.status === 'unreachable') return { message: FAILED, tone: 'danger' }
    if (!session.user) {
      // Nobody should sign up only to be refused.
      const { pause } = onSale.data?.pause
        ? await http.get<CatalogueOnSale>('/api/catalogue')
        : { pause: null }
      return pause ? { message: pause, tone: 'warning' } : askForLogin()
    }

    const seen = $draft.get()
    await syncDraft()
    const draft = $draft.get()
    if (!draft) {
      toast('This song has already been ordered.', { afterNavigation: true })
      location.assign('/dashboard')
      return null
    }
    if (!sameChoices(seen, draft)) return { message: CHANGED_ELSEWHERE, tone: 'warning' }

    const artistId = artists.chosenIsGone ? null : draft.artistId
    // A buyer who was shown no date expects the usual one, or the one that a refusal has named.
    const asked = draft.noHurry ? unhurriedDate(terms, draft.neededBy)?.toJSON() : null
    const expected =
      shownDate ?? promisedDate({ ...draft, terms, promisedAt: refusedWith ?? asked })
    const request = {
      ...orderRequestOf({ ...draft, artistId }, deviceTimeZone()),
      ...purchase,
      expectedTotal: total,
      expectedCurrency: catalogue.currency,
      expectedTax: catalogue.tax,
      expectedDueAt: expected.toJSON(),
    }
    const { data, error } = orderRequestSchema.safeParse(request)
    if (error) return { message: error.issues[0]?.message ?? 'Invalid order data', tone: 'danger' }
    // Back from the payment page can bring this one up as it is now.
    addEventListener('pageshow', refreshUnfinished, { once: true })
    const left = await goToPayment('/api/create-checkout', data)
    forgetLinkedCode()
    return left ? null : { message: NO_CHECKOUT_URL, tone: 'danger' }
  }

  function explain(error: unknown): Problem | null {
    if (!(error instanceof HttpError)) return { message: errorMessage(error), tone: 'danger' }
    if (error.status === 401) return askForLogin()
    const code = error.problems[0]?.code
    // A changed price may be the artist's surcharge.
    if (code) artists.reload()
    if (code === 'date_changed') setRefusedWith(error.problems[0]?.dueAt)
    if (code === 'rush_unavailable') {
      setFromRefusal(undefined)
      onSale.reload()
    }
    if (code === 'price_changed' || code === 'not_available') {
      setFromRefusal((error.body as { catalogue: Catalogue }).catalogue)
    }
    const draft = $draft.get()
    if (code === 'discount_refused' && draft) {
      forgetLinkedCode()
      editDraft({ ...draft, discountCode: '' })
      return { message: `${error.message} ${WITHOUT_CODE}`, tone: 'warning', isAboutCode: true }
    }
    // The server asks for the item's removal, which the builder does by itself.
    if (code === 'not_available') return { message: WITHDRAWN, tone: 'warning' }
    return {
      message: errorMessage(error, FAILED),
      tone: code && error.status < 500 ? 'warning' : 'danger',
    }
  }

  return {
    catalogue,
    busy,
    problem: problem?.isAboutCode && $draft.get()?.discountCode ? null : problem,
    dismiss: () => setProblem(null),
    async complete(purchase, shown, dates, { verdict, recheck }) {
      setBusy(true)
      const date = dates.of(purchase.package, shown.terms)
      const total = shown.total - (verdict?.amount ?? 0)
      const outcome = await order(purchase, { ...shown, total }, date?.dueAt).catch(explain)
      if (outcome) dates.reload()
      if (outcome) recheck()
      setProblem(outcome)
      setBusy(outcome === null)
    },
  }
}
