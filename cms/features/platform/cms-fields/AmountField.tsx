'use client'

import { TextInput, useField } from '@payloadcms/ui'
import type { NumberFieldClientProps } from 'payload'
import { useState, type ChangeEvent, type ReactNode } from 'react'
import { formatMoney } from '../../../domain/values/money.ts'
import { readAmount } from '../../../domain/values/typed-amount.ts'

/** No field accepts this. Left empty instead, an optional amount would be saved as none. */
const UNREADABLE = -1

function centsOf(typed: string): number | null {
  if (!typed.trim()) return null
  const amount = readAmount(typed)
  return 'cents' in amount ? amount.cents : UNREADABLE
}

/** Staff type an amount as they would write it; the form holds cents. */
export function AmountField({ field, path, readOnly }: NumberFieldClientProps): ReactNode {
  const { value, setValue, showError } = useField<number | null | undefined>({ path })
  const [typed, setTyped] = useState('')
  const [isTyping, setTyping] = useState(false)
  const cents = value ?? null
  const isTyped = centsOf(typed) === cents
  const amount = readAmount(typed)
  const problem = cents === UNREADABLE && (showError || !isTyping) && 'problem' in amount

  return (
    <div className="field-type amount" onBlur={() => setTyping(false)}>
      <TextInput
        path={path}
        label={field.label}
        description={field.admin?.description}
        required={field.required}
        readOnly={readOnly}
        showError={showError}
        Error={problem ? <></> : undefined}
        AfterInput={
          problem && (
            <p role="alert" className="amount-problem">
              {amount.problem}
            </p>
          )
        }
        value={isTyped ? typed : cents === null ? '' : formatMoney(cents)}
        onChange={({ target }: ChangeEvent<HTMLInputElement>) => {
          setTyping(true)
          setTyped(target.value)
          setValue(centsOf(target.value))
        }}
      />
    </div>
  )
}
