import type { ReactElement } from 'react'
import { BUILDER_STEPS, type BuilderStep } from '../../../cms/domain/orders/draft.ts'
import { STEP_LABELS } from './wording.ts'

interface Props {
  step: BuilderStep
  /** The last step that the answers so far open. */
  furthest: BuilderStep
  onGo: (step: BuilderStep) => void
}

export function Progress({ step, furthest, onGo }: Props): ReactElement {
  const current = BUILDER_STEPS.indexOf(step)
  return (
    <nav aria-label="Order steps">
      <ol className="grid grid-cols-6 gap-1.5 sm:gap-2">
        {BUILDER_STEPS.map((each, index) => (
          <li key={each}>
            <button
              type="button"
              className="flex min-h-11 w-full flex-col justify-center gap-2 text-left text-sm text-muted enabled:text-ink aria-[current]:font-semibold aria-[current]:text-accent"
              aria-current={each === step ? 'step' : undefined}
              disabled={index > BUILDER_STEPS.indexOf(furthest)}
              onClick={() => onGo(each)}
            >
              <span
                className={`h-1 w-full rounded-full transition-colors duration-300 ${index <= current ? 'bg-accent' : 'bg-line'}`}
              />
              <span className="max-sm:sr-only">{`${index + 1} ${STEP_LABELS[each]}`}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  )
}
