import { X } from 'lucide-react'
import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { Button } from './Button.tsx'

interface Props {
  open: boolean
  onClose: () => void
  title: string
  description?: ReactNode
  wide?: boolean
  children: ReactNode
}

/** A modal dialog. A click beside it does not close it, because that would lose what was typed. */
export function Dialog({ open, ...rest }: Props): ReactElement | null {
  return open ? <OpenDialog {...rest} /> : null
}

function OpenDialog({
  onClose,
  title,
  description,
  wide,
  children,
}: Omit<Props, 'open'>): ReactElement {
  const element = useRef<HTMLDialogElement>(null)
  const titleId = useId()

  // Closing before React removes the element returns the focus to where it was.
  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])

  return (
    <dialog
      ref={element}
      className={wide ? 'dialog dialog-wide' : 'dialog'}
      aria-labelledby={titleId}
      onClose={(event) => {
        if (event.target === element.current) onClose()
      }}
    >
      <Button
        variant="ghost"
        size="icon"
        className="dialog-close"
        aria-label="Close"
        onClick={onClose}
      >
        <X />
      </Button>
      <header className="mb-5 pr-12">
        <h2 id={titleId} className="title-md">
          {title}
        </h2>
        {description && <p className="mt-2 text-muted">{description}</p>}
      </header>
      {children}
    </dialog>
  )
}
