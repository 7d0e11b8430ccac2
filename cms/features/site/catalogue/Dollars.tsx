'use client'

import { TextInput, useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { useState, type ChangeEvent, type ReactNode } from 'react'
import { formatMoney, parseDollars } from '../../../domain/values/money.ts'

/** Staff type dollars; the form holds cents. */
export function DollarsField({ field, path, readOnly }: NumberFieldClientProps): ReactNode {
  const { value, setValue, showError } = useField<number | null | undefined>({ path })
  const [typed, setTyped] = useState('')
  const cents = value ?? null
  const shown = cents === null || parseDollars(typed) === cents ? typed : formatMoney(cents)

  return (
    <TextInput
      path={path}
      label={field.label}
      description={field.admin?.description}
      required={field.required}
      readOnly={readOnly}
      showError={showError}
      value={shown}
      onChange={({ target }: ChangeEvent<HTMLInputElement>) => {
        setTyped(target.value)
        setValue(parseDollars(target.value))
      }}
    />
  )
}

export function DollarsCell({ cellData }: { cellData: number }): ReactNode {
  return formatMoney(cellData)
}
