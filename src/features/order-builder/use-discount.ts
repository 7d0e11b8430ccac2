import { useEffect, useState } from 'react'
import type { UseFormReturn } from 'react-hook-form'
import type { Quote } from '../../../cms/domain/catalogue/quote.ts'
import type { DraftChoices } from '../../../cms/domain/orders/draft.ts'
import { linkedCode } from '../../client/linked-code.ts'
import type * as Verdict from './code-verdict.ts'
import { useLaterPart } from './use-later-part.tsx'

const load = (): Promise<typeof Verdict> => import('./code-verdict.ts')

export interface Discount {
  /** None without a code, and until the shop has answered. */
  verdict?: Verdict.CodeVerdict
  recheck(): void
}

/** What the draft's code does to a quote. All that judges it is fetched only once there is a code. */
export function useDiscount(
  form: UseFormReturn<DraftChoices>,
  code: string,
  isOpen: boolean,
  quote: Quote | null,
): Discount {
  const { module } = useLaterPart(load, code !== '')
  const [heard, setHeard] = useState<Verdict.Heard>()
  const [round, setRound] = useState(0)
  useEffect(() => {
    const linked = linkedCode()
    if (isOpen && linked && linked !== code) form.setValue('discountCode', linked)
  }, [form, code, isOpen])
  useEffect(() => module?.askAbout(code, setHeard), [module, code, round])
  return {
    verdict: heard?.typed === code && quote ? module?.verdictOn(heard, quote) : undefined,
    recheck: () => setRound(round + 1),
  }
}
