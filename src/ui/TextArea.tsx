import { useEffect, useRef, useState, type ComponentProps, type ReactElement } from 'react'
import { countCharacters } from '../../cms/domain/values/text.ts'
import { Field, type FieldProps } from './Field.tsx'
import { useEarlyInput } from './use-early-input.ts'

interface Props extends FieldProps, ComponentProps<'textarea'> {
  /** Shows a counter that turns red above this. Longer text is kept, for the writer to shorten. */
  limit?: number
  /** What the limit applies to, where that is not all of the text. */
  counted?: string
}

export function TextArea({
  label,
  hint,
  error,
  className,
  id,
  ref,
  limit,
  counted,
  onChange,
  ...textarea
}: Props): ReactElement {
  const attach = useEarlyInput(ref, onChange)
  const element = useRef<HTMLTextAreaElement>(null)
  const [count, setCount] = useState(0)
  const recount = (): void =>
    setCount(countCharacters((counted ?? element.current?.value ?? '').trim()))
  // After every render, since a form can set the text without an event.
  useEffect(recount)

  const aside = limit !== undefined && (
    <p
      className={`shrink-0 tabular-nums ${count > limit ? 'field-error' : 'field-hint'}`}
    >{`${count}/${limit}`}</p>
  )
  return (
    <Field {...{ label, hint, error, className, id, aside }}>
      {(control) => (
        <textarea
          rows={5}
          {...control}
          {...textarea}
          ref={(node) => {
            element.current = node
            attach(node)
          }}
          onChange={(event) => {
            onChange?.(event)
            recount()
          }}
        />
      )}
    </Field>
  )
}
