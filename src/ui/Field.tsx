import { useId, type ReactElement, type ReactNode } from 'react'

export interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  error?: string
  className?: string
}

interface ControlProps {
  id: string
  className: string
  'aria-invalid': boolean
  'aria-describedby': string | undefined
}

interface Props extends FieldProps {
  id?: string
  /** Stands at the end of the line under the control. */
  aside?: ReactNode
  children: (control: ControlProps) => ReactNode
}

/** Ties a label, a hint and an error to one control. */
export function Field({
  label,
  hint,
  error,
  aside,
  id,
  className = '',
  children,
}: Props): ReactElement {
  const ownId = useId()
  const notesId = `${ownId}-notes`
  const hasNotes = Boolean(hint || error || aside)
  return (
    <div className={`field ${className}`}>
      <label className="field-label" htmlFor={id ?? ownId}>
        {label}
      </label>
      {children({
        id: id ?? ownId,
        className: 'input',
        'aria-invalid': Boolean(error),
        'aria-describedby': hasNotes ? notesId : undefined,
      })}
      {hasNotes && (
        <div id={notesId} className="flex justify-between gap-4">
          <div>
            {error && (
              <p className="field-error" role="alert">
                {error}
              </p>
            )}
            {hint && <p className="field-hint">{hint}</p>}
          </div>
          {aside}
        </div>
      )}
    </div>
  )
}
