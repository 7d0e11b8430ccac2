import type { ComponentProps, ReactElement } from 'react'
import { TextField } from '../../ui/TextField.tsx'

/** What each form of the entrance is given. */
export interface EntranceProps {
  email: string
  onEmail: (email: string) => void
  next: string | null
}

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & Pick<EntranceProps, 'onEmail'>

export function EmailField({ onEmail, onChange, ...field }: Props): ReactElement {
  return (
    <TextField
      label="Email"
      type="email"
      autoComplete="username"
      {...field}
      onChange={(event) => {
        onEmail(event.target.value)
        onChange?.(event)
      }}
    />
  )
}
