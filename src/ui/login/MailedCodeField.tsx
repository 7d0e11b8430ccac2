import type { ComponentProps, ReactElement } from 'react'
import { TextField } from '../TextField.tsx'

/** One plain input, since that is what phones fill from a mail and what takes a pasted code whole. */
export function MailedCodeField(
  props: Omit<ComponentProps<typeof TextField>, 'label'>,
): ReactElement {
  return (
    <TextField
      label="6-digit code"
      className="[&_input]:font-mono [&_input]:text-xl [&_input]:tracking-widest"
      inputMode="numeric"
      autoComplete="one-time-code"
      dir="ltr"
      {...props}
    />
  )
}
