import type { BuilderHints, StepOpening } from '../../../cms/domain/catalogue/builder-hints.ts'
import type { BuilderStep } from '../../../cms/domain/orders/draft.ts'

export const STEP_LABELS: Record<BuilderStep, string> = {
  occasion: 'Occasion',
  style: 'Style',
  artist: 'Artist',
  story: 'Story',
  package: 'Package',
  review: 'Review',
}

export function openingOf(hints: BuilderHints, step: BuilderStep, quiet: boolean): StepOpening {
  const gentler: Partial<BuilderHints['steps']> = quiet ? hints.quietSteps : {}
  return gentler[step] ?? hints.steps[step]
}
