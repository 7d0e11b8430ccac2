'use client'

import { TextareaInput, useField } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { type ReactNode, useState } from 'react'
import { isSame } from '../../../domain/values/is-same.ts'

const itemsOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || [])

/** An item on each line. Payload's own field drops whatever was typed without a final Enter. */
export function TextListField({ field, path, readOnly }: TextFieldClientProps): ReactNode {
  const { value, setValue, showError, disabled } = useField<string[] | null>({ path })
  const items = value ?? []
  // The list has no place for the space or the new line that was typed last.
  const [typed, setTyped] = useState('')
  const text = isSame(itemsOf(typed), items) ? typed : items.join('\n')

  return (
    <TextareaInput
      path={path}
      label={field.label}
      description={field.admin?.description}
      rows={3}
      value={text}
      readOnly={readOnly || disabled}
      showError={showError}
      onChange={({ target }) => {
        setTyped(target.value)
        setValue(itemsOf(target.value))
      }}
    />
  )
}
