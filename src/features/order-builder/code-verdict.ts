import { errorMessage, http } from '../../../cms/browser/http.ts'
import {
  type CodeAnswer,
  discountOn,
  packagesOf,
  sizeOf,
} from '../../../cms/domain/catalogue/discount.ts'
import type { Quote } from '../../../cms/domain/catalogue/quote.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { shopCurrency } from '../../../cms/domain/values/shop-currency.ts'
import { $session } from '../../client/session.ts'

export interface Heard {
  typed: string
  answer: CodeAnswer
}

export interface CodeVerdict {
  /** As the shop spells it, if the code exists and this buyer may use it. */
  code?: string
  /** What it takes off. Zero if it does not apply. */
  amount: number
  /** What it does to this order, or why it does nothing. */
  message: string
  /** The same before a package has been chosen. */
  promise: string
}

/** Asks the shop about a code, and again for whoever logs in. Gives the way to stop. */
export function askAbout(typed: string, tell: (heard: Heard) => void): (() => void) | undefined {
  if (!typed) return undefined
  let isWanted = true
  async function ask(): Promise<void> {
    const answer = await http
      .post<CodeAnswer>('/api/check-discount', { code: typed })
      .catch((error) => ({ refusal: `We could not check your code. ${errorMessage(error)}` }))
    if (isWanted) tell({ typed, answer })
  }
  void ask()
  const unlisten = $session.listen(({ user }, before) => {
    if (user?.id !== before?.user?.id) void ask()
  })
  return () => {
    isWanted = false
    unlisten()
  }
}

export function verdictOn({ answer }: Heard, quote: Quote): CodeVerdict {
  if ('refusal' in answer) return { amount: 0, message: answer.refusal, promise: answer.refusal }
  const { offer } = answer
  const { code } = offer
  const takes = `${code} takes ${sizeOf(offer)} off your ${offer.firstOrderOnly ? 'first ' : ''}order`
  const promise = `${takes}${offer.packages.length > 0 ? ` of ${packagesOf(offer)}` : ''}.`
  const outcome = discountOn(offer, quote, shopCurrency())
  if ('refusal' in outcome) return { code, amount: 0, message: outcome.refusal, promise }
  const { amount } = outcome
  if (amount === quote.total)
    return { code, amount, message: `${takes}. There is nothing to pay.`, promise }
  // A code for an amount has already said what it saves.
  const saving = offer.percentOff ? ` You save ${formatMoney(amount)}.` : ''
  return { code, amount, message: `${takes}.${saving}`, promise }
}
