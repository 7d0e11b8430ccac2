import { type ReactElement, type ReactNode, type SyntheticEvent, useId, useState } from 'react'
import { Button } from './Button.tsx'

interface Props {
  /** The label of the button that does it. */
  action: string
  /** The label of the button that does not. */
  keep?: string
  variant?: 'primary' | 'danger'
  onConfirm: (event: SyntheticEvent) => void
  onKeep?: () => void
  /** Called after either answer. */
  onClose: () => void
  /** What will happen. */
  children: ReactNode
}

/** Asks before something final. Put it after the button that was pressed, never in its place. */
export function Confirm(props: Props): ReactElement {
  const {
    action,
    keep = 'Keep It',
    variant = 'danger',
    onConfirm,
    onKeep,
    onClose,
    children,
  } = props
  const [opener] = useState(() => document.activeElement as HTMLElement | null)
  const id = useId()

  function close(): void {
    onClose()
    opener?.focus()
  }

  return (
    <div role="group" aria-labelledby={id} className="notice notice-warning grid gap-3">
      <p id={id} role="alert" className="min-w-0">
        {children}
      </p>
      <div className="flex flex-wrap gap-2">
        <Button
          variant={variant}
          size="sm"
          onClick={(event) => {
            close()
            onConfirm(event)
          }}
        >
          {action}
        </Button>
        <Button
          variant="secondary"
          size="sm"
          autoFocus
          onClick={() => {
            close()
            onKeep?.()
          }}
        >
          {keep}
        </Button>
      </div>
    </div>
  )
}
