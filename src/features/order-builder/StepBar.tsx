import { ArrowLeft } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Quote } from '../../../cms/domain/catalogue/quote.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Button } from '../../ui/Button.tsx'
import { shortDay } from '../orders/dates.ts'
import type { Problem } from './use-checkout.ts'
import type { Steps } from './use-steps.ts'

interface Props {
  steps: Steps
  quote: Quote | null
  /** What a discount code takes off it. */
  saving: number
  /** No package is chosen yet, so the quote is the lowest. */
  undecided: boolean
  plusTax: boolean
  /** None in the built page, while orders are paused, and until the shop has named one. */
  dueAt: Date | undefined
  busy: boolean
  problem: Problem | null
}

function forwardLabel({ step, editing }: Steps): string {
  if (step === 'review') return 'Complete Order'
  return editing ? 'Return to Review' : 'Continue'
}

/** The running total and the way on, always within reach of a thumb. */
export function StepBar(props: Props): ReactElement {
  const { steps, quote, saving, undecided, plusTax, dueAt, busy, problem } = props
  return (
    <div className="step-bar">
      {problem && (
        <p role="alert" className={`notice notice-${problem.tone} mb-3`}>
          {problem.message}
        </p>
      )}
      <div className="flex items-center gap-2.5 sm:gap-5">
        <Button
          variant="secondary"
          className="shrink-0 max-sm:w-11.5 max-sm:px-0"
          disabled={steps.step === 'occasion' || busy}
          onClick={steps.back}
        >
          <ArrowLeft />
          <span className="max-sm:sr-only">Back</span>
        </Button>
        <p className="min-w-0 grow leading-tight sm:text-right" aria-live="polite" aria-atomic>
          {quote && (
            <>
              <span className="sr-only">Total </span>
              <span className="block font-display text-xl">
                {undecided && <span className="text-sm text-muted">from </span>}
                {formatMoney(quote.total - saving)}
                {saving > 0 && (
                  <s aria-hidden className="ml-2 text-sm text-muted max-sm:hidden">
                    {formatMoney(quote.total)}
                  </s>
                )}
                {plusTax && <span className="text-sm whitespace-nowrap text-muted"> + tax</span>}
              </span>{' '}
              <span className="block min-h-4 text-xs text-muted sm:min-h-5 sm:text-sm">
                {dueAt && `Ready by ${shortDay(dueAt)}`}
              </span>
            </>
          )}
        </p>
        <Button type="submit" className="shrink-0 max-sm:px-4.5 sm:min-w-40" busy={busy}>
          {forwardLabel(steps)}
        </Button>
      </div>
    </div>
  )
}
