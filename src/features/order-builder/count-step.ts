import { BUILDER_STEPS, type BuilderStep } from '../../../cms/domain/orders/draft.ts'
import { keptSource, type Source } from '../../../cms/domain/site/source.ts'
import { isSame } from '../../../cms/domain/values/is-same.ts'
import { currentVisit, keepVisit, sendCount } from '../../client/count-visit.ts'
import { $draft } from '../../client/draft-store.ts'

let isFirstShown = true

/** Counts the steps up to this one, each once in a visit. Gives the source that the draft should carry. */
export function countStep(step: BuilderStep): Source | undefined {
  const [visit, draft] = [currentVisit(), $draft.get()]
  if (!visit) return draft?.source
  const source = keptSource(draft?.source, visit.source)
  const reached = BUILDER_STEPS.indexOf(step) + 1
  // A draft that opens partway was counted so far on an earlier day, or in another browser.
  const isResumed = isFirstShown && reached > 1 && isSame(source, draft?.source)
  isFirstShown = false
  if (reached > visit.steps && keepVisit({ ...visit, steps: reached }) && !isResumed)
    sendCount({ source, steps: [visit.steps + 1, reached], occasion: draft?.occasion })
  return source
}
