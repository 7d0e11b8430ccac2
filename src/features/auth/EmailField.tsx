import type { ComponentProps, ReactElement } from 'react'
import { AddressField } from '../../ui/AddressField.tsx'

/** What each form of the entrance is given. */
export interface EntranceProps {
  email: string
  onEmail: (email: string) => void
  next: string | null
}

type Props = Omit<ComponentProps<typeof AddressField>, 'label'> & Pick<EntranceProps, 'onEmail'>

export function EmailField({ onEmail, onChange, ...field }: Props): ReactElement {
  return (
    <AddressField
      label="Email"
      autoComplete="username"
      {...field}
      onChange={(event) => {
        onEmail(event.target.value)
        onChange?.(event)
      }}
    />
  )
}
