'use client'

import { Button } from '@payloadcms/ui'
import { type ReactNode, type RefCallback, useEffect, useRef, useState } from 'react'

interface Props {
  label: string
  /** Throws what went wrong. */
  onSubmit: (typed: FormData) => Promise<void>
  /** For a form that a button opened. It takes the focus, which that button had. */
  onCancel?: () => void
  /** From `useKeptFields`. */
  attach?: RefCallback<HTMLElement>
  /** It can no longer be sent, and stays only to show why. */
  isGone?: boolean
  children: ReactNode
}

/** Payload wraps the whole page in one form, and forms cannot nest. This stands in for one. */
export function Subform({ label, onSubmit, onCancel, attach, isGone, children }: Props): ReactNode {
  const fields = useRef<HTMLFieldSetElement>(null)
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState('')

  useEffect(() => attach?.(fields.current), [attach])

  const wasOpened = Boolean(onCancel)

  useEffect(() => {
    if (!wasOpened || busy) return
    fields.current?.querySelector<HTMLElement>('[data-name], button:last-child')?.focus()
  }, [wasOpened, busy])

  function submit(): void {
    if (isGone) return
    const typed = new FormData()
    for (const input of fields.current?.querySelectorAll<HTMLInputElement>('[data-name]') ?? []) {
      typed.set(String(input.dataset.name), input.files?.[0] ?? input.value)
    }
    setBusy(true)
    setProblem('')
    onSubmit(typed)
      .catch((error: Error) => setProblem(error.message))
      .finally(() => setBusy(false))
  }

  return (
    <fieldset
      ref={fields}
      className="ticket-form"
      aria-label={label}
      disabled={busy}
      onKeyDown={(event) => {
        // Enter would submit Payload's form instead.
        if (event.key !== 'Enter' || !(event.target as Element).matches('input:not([type=file])'))
          return
        event.preventDefault()
        submit()
      }}
    >
      {children}
      {problem && (
        <p role="alert" className="ticket-warning">
          {problem}
        </p>
      )}
      <div className="ticket-buttons">
        {!isGone && (
          <Button margin={false} onClick={submit}>
            {label}
          </Button>
        )}
        {onCancel && (
          <Button margin={false} buttonStyle="secondary" onClick={onCancel}>
            Never mind
          </Button>
        )}
      </div>
    </fieldset>
  )
}
