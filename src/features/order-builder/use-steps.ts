import { useEffect, useState } from 'react'
import { BUILDER_STEPS, type BuilderStep } from '../../../cms/domain/orders/draft.ts'
import { $draft, rememberStep } from '../../client/draft-store.ts'
import { countStep } from './count-step.ts'

/** What each entry of the browser's history remembers. */
interface Visit {
  step: BuilderStep
  from?: BuilderStep
  /** Opened by an edit link of the review step, to which it returns. */
  editing?: boolean
  /** The id of the draft that it showed. */
  draft?: string
}

export interface Steps extends Visit {
  go(step: BuilderStep, options?: { editing: boolean }): void
  back(): void
}

/** Null on a first visit that names no step. */
export function visitInAddress(): Visit | null {
  const remembered = history.state as Visit | null
  const step = BUILDER_STEPS.find((each) => location.hash === `#${each}`)
  return step ? { ...remembered, step } : remembered
}

function addressOf(step: BuilderStep): string {
  const choosesSong = /[?&](draft|new)\b/.test(location.search)
  if (step !== 'occasion') return `${location.pathname}#${step}`
  return location.pathname + (choosesSong ? '' : location.search)
}

/**
 * The current step, kept in the address so that the browser's Back and Forward move between
 * steps. `limit` holds a step back to the first one that still needs an answer.
 */
export function useSteps(
  first: BuilderStep | null,
  limit: (step: BuilderStep) => BuilderStep,
): Steps {
  const [chosen, setChosen] = useState<Visit | null>(null)
  if (first && !chosen) setChosen({ ...visitInAddress(), step: limit(first) })
  else if (chosen && limit(chosen.step) !== chosen.step) setChosen({ step: limit(chosen.step) })

  useEffect(() => {
    if (!chosen) return
    // First, while the address still has a campaign's marks.
    const source = countStep(chosen.step)
    history.replaceState({ ...chosen, draft: $draft.get()?.id }, '', addressOf(chosen.step))
    rememberStep(chosen.step, source)
    const follow = (): void => {
      // The link that skips to the content changes the address too, but not the step.
      setChosen(visitInAddress() ?? { step: chosen.step })
    }
    addEventListener('popstate', follow)
    return () => removeEventListener('popstate', follow)
  }, [chosen])

  const visit = chosen ?? { step: 'occasion' }
  const go: Steps['go'] = (step, options) => {
    if (step === visit.step) return
    const next = { step, from: visit.step, ...options }
    history.pushState(next, '', addressOf(step))
    setChosen(next)
  }
  return {
    ...visit,
    go,
    back() {
      const previous = BUILDER_STEPS[BUILDER_STEPS.indexOf(visit.step) - 1]
      if (!previous) return
      if (visit.from === previous) history.back()
      else go(previous)
    },
  }
}
