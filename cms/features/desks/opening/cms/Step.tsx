import { Button, CheckIcon } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http } from '../../../../browser/http.ts'
import type { OpeningStep } from '../../../../domain/desks/opening.ts'
import { toastFailure } from '../../../platform/cms-look/toast-failure.ts'

interface Props {
  step: OpeningStep
  onChange: () => void
}

function Action({ step: { action, pending }, onChange }: Props): ReactNode {
  const [busy, setBusy] = useState(false)
  if (!action) return null
  const look = { buttonStyle: 'secondary', margin: false, children: action.label } as const
  if ('href' in action) return <Button {...look} el="anchor" url={action.href} />

  async function send(path: string): Promise<void> {
    setBusy(true)
    await http.post(path, {}).catch(toastFailure)
    setBusy(false)
    onChange()
  }
  return <Button {...look} disabled={busy || pending} onClick={() => void send(action.post)} />
}

export function Step({ step, onChange }: Props): ReactNode {
  const { label, note, done, required } = step
  return (
    <li data-done={done || undefined}>
      <span className="opening-tick" role="img" aria-label={done ? 'Done' : 'To do'}>
        {done && <CheckIcon />}
      </span>
      <div>
        <h2>
          {label} {!done && !required && <small>Recommended</small>}
        </h2>
        <p aria-live="polite">{note}</p>
      </div>
      {(!done || step.isChoice) && <Action step={step} onChange={onChange} />}
    </li>
  )
}
