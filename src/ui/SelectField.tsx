import type { ComponentProps, ReactElement } from 'react'
import { Field, type FieldProps } from './Field.tsx'
import { useEarlyInput } from './use-early-input.ts'

interface Props extends FieldProps, ComponentProps<'select'> {
  /** Labels by value. Or pass `<option>` children. */
  options?: Record<string, string>
  /** The label of the empty choice. */
  placeholder?: string
}

export function SelectField({
  label,
  hint,
  error,
  className,
  id,
  ref,
  options = {},
  placeholder,
  children,
  ...select
}: Props): ReactElement {
  const attach = useEarlyInput(ref, select.onChange)
  return (
    <Field {...{ label, hint, error, className, id }}>
      {(control) => (
        <select {...control} {...select} ref={attach}>
          {placeholder && <option value="">{placeholder}</option>}
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
          {children}
        </select>
      )}
    </Field>
  )
}
