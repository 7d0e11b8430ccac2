import { type ReactNode, useEffect } from 'react'
import { useQuery } from '../../../../browser/use-query.ts'
import type { Opening } from '../../../../domain/desks/opening.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { OpenButton } from './OpenButton.tsx'
import { Step } from './Step.tsx'
import './opening.css'

const ASK_AGAIN_MS = 1500

/** `onOpen` is called once the shop is open, whoever opened it. */
export function Checklist({ onOpen }: { onOpen: () => void }): ReactNode {
  const { data, failed, reload } = useQuery<Opening>('/api/opening')

  useEffect(() => {
    if (data?.open) onOpen()
    if (!data?.steps.some(({ pending }) => pending)) return
    const timer = setTimeout(reload, ASK_AGAIN_MS)
    return () => clearTimeout(timer)
  }, [data, onOpen, reload])

  if (failed) return <LoadFailed what="the checklist" onRetry={reload} />
  if (!data || data.open) return <p className="opening-loading">Loading…</p>
  const { steps, testPayments } = data
  const done = steps.filter((step) => step.done).length
  return (
    <div className="opening">
      <p>
        {testPayments
          ? 'Stripe is in test mode, so you can try everything and no real money moves.'
          : 'Visitors can look around and write their story, but nobody can pay until you open.'}{' '}
        Each step ticks itself.
      </p>
      <label className="opening-progress">
        <progress value={done} max={steps.length} />
        {done} of {steps.length} done
      </label>
      <ol aria-label="Before you open">
        {steps.map((step) => (
          <Step key={step.key} step={step} onChange={reload} />
        ))}
      </ol>
      <OpenButton opening={data} onChange={reload} />
    </div>
  )
}
