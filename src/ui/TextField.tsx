import type { ComponentProps, ReactElement } from 'react'
import { Field, type FieldProps } from './Field.tsx'
import { useEarlyInput } from './use-early-input.ts'

export function TextField({
  label,
  hint,
  error,
  className,
  id,
  ref,
  ...input
}: FieldProps & ComponentProps<'input'>): ReactElement {
  const attach = useEarlyInput(ref, input.onChange)
  return (
    <Field {...{ label, hint, error, className, id }}>
      {(control) => <input {...control} {...input} ref={attach} />}
    </Field>
  )
}
