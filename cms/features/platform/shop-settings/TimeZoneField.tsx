'use client'

import { SelectInput, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import type { ReactNode } from 'react'

/** Payload's own select would fix one Node version's list of zones in the database's schema. */
export function TimeZoneField({ field, path }: TextFieldClientProps): ReactNode {
  const { value, setValue, showError } = useField<string | null>({ path })
  const names = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), ...(value ? [value] : [])])
  return (
    <SelectInput
      name={field.name}
      path={path}
      label={field.label}
      description={field.admin?.description}
      options={[...names].map((name) => ({ value: name, label: name.replaceAll('_', ' ') }))}
      value={value ?? undefined}
      showError={showError}
      onChange={(chosen) => setValue((chosen as { value: string } | null)?.value ?? null)}
    />
  )
}
