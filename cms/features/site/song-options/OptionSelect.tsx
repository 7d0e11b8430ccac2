'use client'

import { SelectInput, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import type { ReactNode } from 'react'
import type { OptionRow } from './option-rows.ts'

type Props = Pick<TextFieldClientProps, 'field' | 'path' | 'readOnly'> & {
  rows: Pick<OptionRow, 'key' | 'name' | 'published'>[]
}

export function OptionSelect({ field, path, readOnly, rows }: Props): ReactNode {
  const { value, setValue, showError, disabled } = useField<string | string[]>({ path })
  const held = [value].flat()
  const options = rows
    .filter(({ key, published }) => published || held.includes(key))
    .map(({ key, name }) => ({ value: key, label: name }))
  return (
    <SelectInput
      {...{ path, value, options, showError }}
      name={field.name}
      label={field.label}
      description={field.admin?.description}
      required={field.required}
      hasMany={field.hasMany}
      isClearable={!field.required}
      isSortable={field.hasMany}
      readOnly={readOnly || disabled}
      style={{ flex: '1 1 auto' }}
      onChange={(chosen) =>
        setValue(Array.isArray(chosen) ? chosen.map((each) => each.value) : (chosen?.value ?? null))
      }
    />
  )
}
