import type { ReactElement, ReactNode } from 'react'
import { Button } from './Button.tsx'
import { UnsavedNote } from './UnsavedNote.tsx'
import type { FormStatus } from './use-api-form.ts'
import { useHydrated } from './use-hydrated.ts'

interface Props {
  form: FormStatus
  /** The label of its button. */
  action: string
  variant?: 'primary' | 'secondary' | 'danger'
  /** Keeps the button from filling the width. */
  compact?: boolean
  children?: ReactNode
}

/** The frame of a `useApiForm`. It cannot be sent before its script is there to send it. */
export function Form({ form, action, variant, compact, children }: Props): ReactElement {
  const isHydrated = useHydrated()
  return (
    <form method="post" noValidate className="grid gap-4" onSubmit={form.submit}>
      {children}
      {form.isUnsaved && <UnsavedNote onDiscard={form.discard} />}
      {form.problem && (
        <p className="notice notice-danger" role="alert">
          {form.problem}
        </p>
      )}
      <Button
        type="submit"
        variant={variant}
        busy={form.busy}
        disabled={!isHydrated}
        className={compact ? 'justify-self-start' : 'mt-1'}
      >
        {action}
      </Button>
    </form>
  )
}
