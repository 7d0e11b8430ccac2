import { Check } from 'lucide-react'
import { type ReactElement, useRef, useState } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { StudioDesk } from '../../../cms/domain/desks/studio.ts'
import { Awaited } from './Awaited.tsx'
import type { ProfileProps } from './ProfilePhoto.tsx'
import { ReviewNote } from './ProfileReview.tsx'
import { SETUP_STEPS, type SetupStep, STEP_ORDER, stepsDone } from './setup-steps.ts'
import { SetupStepBody } from './SetupStepBody.tsx'

interface ListProps {
  current: SetupStep
  done: Record<SetupStep, boolean>
  onGo: (step: SetupStep) => void
}

function StepList({ current, done, onGo }: ListProps): ReactElement {
  const count = STEP_ORDER.filter((step) => done[step]).length
  return (
    <nav aria-label="Steps" className="tinted rounded-2xl p-3 lg:p-4">
      <p className="eyebrow px-2 pt-1 pb-2">{`${count} of ${STEP_ORDER.length} done`}</p>
      <ol className="grid grid-cols-2 gap-x-1 sm:grid-cols-4 lg:grid-cols-1 lg:gap-1">
        {STEP_ORDER.map((step, index) => (
          <li key={step}>
            <button
              type="button"
              className="relative flex min-h-11 w-full items-center gap-2.5 rounded-control px-2 text-left hover:underline aria-[current]:bg-card aria-[current]:font-semibold"
              aria-current={step === current ? 'step' : undefined}
              onClick={() => onGo(step)}
            >
              <span
                aria-hidden
                className={`grid size-6 shrink-0 place-items-center rounded-full text-xs ${done[step] ? 'bg-success text-card' : 'border border-edge'}`}
              >
                {done[step] ? <Check size={14} /> : index + 1}
              </span>
              {SETUP_STEPS[step].label}{' '}
              <span className="sr-only">{done[step] ? '(done)' : '(to do)'}</span>
            </button>
          </li>
        ))}
      </ol>
    </nav>
  )
}

function Steps({ profile, desk, reload }: ProfileProps & { desk: StudioDesk }): ReactElement {
  const done = stepsDone(profile, desk.terms.state === 'accepted')
  const [step, setStep] = useState(() =>
    done.send ? 'send' : (STEP_ORDER.find((each) => !done[each]) ?? 'send'),
  )
  const heading = useRef<HTMLHeadingElement>(null)
  const shown = useRef(step)

  function go(to: SetupStep): void {
    shown.current = to
    setStep(to)
    heading.current?.focus()
  }

  /** A slow save must not pull someone away from a step that they have opened since. */
  function goOn(): void {
    if (shown.current === step) go(STEP_ORDER[STEP_ORDER.indexOf(step) + 1] ?? step)
  }

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[14rem_minmax(0,1fr)] lg:gap-10">
      <StepList current={step} done={done} onGo={go} />
      <div className="grid grid-cols-1 gap-5">
        <ReviewNote profile={profile} />
        <section
          aria-label={`Step: ${SETUP_STEPS[step].label}`}
          className="card grid grid-cols-1 gap-5"
        >
          <header>
            <h2 ref={heading} tabIndex={-1} className="title-md">
              {SETUP_STEPS[step].heading}
            </h2>
            <p className="mt-1 max-w-xl text-muted">{SETUP_STEPS[step].intro}</p>
          </header>
          <SetupStepBody key={step} {...{ step, done, profile, desk, reload, goOn }} onGo={go} />
        </section>
      </div>
    </div>
  )
}

/** Takes an artist who is not on the site through their profile. Each step is saved as it is left. */
export function WalkThrough({ profile, reload }: ProfileProps): ReactElement {
  const desk = useQuery<StudioDesk>('/api/studio')
  if (!desk.data) return <Awaited query={desk} />
  function reloadBoth(): void {
    reload()
    desk.reload()
  }
  return <Steps profile={profile} desk={desk.data} reload={reloadBoth} />
}
