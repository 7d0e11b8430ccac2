import type { ReactNode } from 'react'
import type { VisitsReport } from '../../../../domain/desks/visits.ts'
import { BUILDER_STEPS, type BuilderStep } from '../../../../domain/orders/draft.ts'
import { UNKNOWN } from '../../../../domain/site/fold-source.ts'
import { groupDigits } from '../../../../domain/values/money.ts'
import { shareOf } from './wording.ts'

/** With fewer in the order form, where they leave is mostly chance. */
const ENOUGH_TO_JUDGE = 20

const STEP_NAMES: Record<BuilderStep, string> = {
  occasion: 'Occasion',
  style: 'Style',
  artist: 'Artist',
  story: 'Story',
  package: 'Package',
  review: 'Review',
}

interface Stage {
  name: string
  reached: number
  left: number
}

function stagesOf({ totals, steps }: VisitsReport): Stage[] {
  const reached: [string, number][] = [
    ['Visited the site', totals.visits],
    ...BUILDER_STEPS.map((step, index): [string, number] => [
      `Step ${index + 1}: ${STEP_NAMES[step]}`,
      steps[index] ?? 0,
    ]),
    ['Checkout', totals.checkouts],
    ['Paid', totals.payments],
  ]
  return reached.map(([name, count], index) => ({
    name,
    reached: count,
    left: Math.max(0, count - (reached[index + 1]?.[1] ?? count)),
  }))
}

/** Most visitors only ever look around, so that loss would always win, and tell nothing. */
function leakiest([, ...inTheForm]: Stage[]): Stage | undefined {
  if (inTheForm.every(({ reached }) => reached < ENOUGH_TO_JUDGE)) return undefined
  return inTheForm.filter(({ left }) => left > 0).sort((a, b) => b.left - a.left)[0]
}

interface Props {
  report: VisitsReport
  entry: 'visits' | 'began'
}

export function Funnel({ report, entry }: Props): ReactNode {
  const all = stagesOf(report)
  const stages = entry === 'visits' ? all : all.slice(2)
  const worst = leakiest(all)
  const most = Math.max(1, ...stages.map(({ reached }) => reached))
  const unknown = report.tables.source.find(({ key }) => key === UNKNOWN)?.checkouts ?? 0
  return (
    <section className="books-card" aria-labelledby="funnel-heading">
      <h2 id="funnel-heading">Where people leave</h2>
      {worst && (
        <p>
          The order form loses most people at <strong>{worst.name}</strong>:{' '}
          {groupDigits(worst.left)} of {groupDigits(worst.reached)}.
        </p>
      )}
      <ol className="visits-funnel">
        {stages.map((stage) => (
          <li key={stage.name} data-worst={stage === worst || undefined}>
            <span>{stage.name}</span> <b>{groupDigits(stage.reached)}</b>{' '}
            <div aria-hidden>
              <i style={{ width: `${(100 * (stage.reached - stage.left)) / most}%` }} />
              <i style={{ width: `${(100 * stage.left) / most}%` }} />
            </div>
            <small>
              {stage.left > 0 &&
                `${groupDigits(stage.left)} left here (${shareOf(stage.left, stage.reached)})`}
            </small>
          </li>
        ))}
      </ol>
      <small>
        The dark part of a bar went on, and the pale part left. Checkout means that they logged in
        and went to pay.
        {entry === 'began' && ' An occasion is known from step 2 on.'}
        {unknown > 0 &&
          ` ${groupDigits(unknown)} of the checkouts came from a visit that was not counted, so the steps lack ${unknown === 1 ? 'it' : 'them'}.`}
      </small>
    </section>
  )
}
