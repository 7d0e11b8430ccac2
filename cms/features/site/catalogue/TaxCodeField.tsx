'use client'

import { SelectInput, TextInput, useField, useFormFields } from '@payloadcms/ui'
import type { TextFieldClientProps } from 'payload'
import { type ChangeEvent, type ReactNode, useState } from 'react'
import { useQuery } from '../../../browser/use-query.ts'
import {
  isTaxCode,
  TAX_CODE_LABELS,
  tidyTaxCode,
  usualTaxCode,
} from '../../../domain/catalogue/tax-codes.ts'

const USUAL = 'usual'
const BY_HAND = 'by-hand'

function StripeName({ code }: { code: string }): ReactNode {
  const { data, failed } = useQuery<{ name: string | null }>(`/api/tax/codes/${code}`)
  if (failed) return 'Stripe could not be asked about this code just now.'
  if (!data) return 'Asking Stripe…'
  if (data.name) return `Stripe calls this “${data.name}”.`
  return <strong>Stripe has no such code. With tax on, nobody could pay for this.</strong>
}

export function TaxCodeField({ field, path, readOnly }: TextFieldClientProps): ReactNode {
  const { value, setValue, showError } = useField<string | null>({ path })
  const kind = useFormFields(([fields]) => String(fields.kind?.value ?? 'package'))
  const [typing, setTyping] = useState(false)
  const byHand = typing || Boolean(value && !TAX_CODE_LABELS[value])
  const code = tidyTaxCode(value ?? '')

  function choose(choice: string): void {
    setTyping(choice === BY_HAND)
    setValue(choice in TAX_CODE_LABELS ? choice : null)
  }
  function type({ target }: ChangeEvent<HTMLInputElement>): void {
    setTyping(true)
    setValue(target.value)
  }

  return (
    <>
      <SelectInput
        name={`${field.name}Choice`}
        path={`${path}Choice`}
        label={field.label}
        description={field.admin?.description}
        isClearable={false}
        readOnly={readOnly}
        options={[
          {
            value: USUAL,
            label: `As usual: ${TAX_CODE_LABELS[usualTaxCode(kind)]?.toLowerCase()}`,
          },
          ...Object.entries(TAX_CODE_LABELS).map(([value, label]) => ({ value, label })),
          { value: BY_HAND, label: 'Another of Stripe’s tax codes' },
        ]}
        value={byHand ? BY_HAND : value || USUAL}
        onChange={(chosen) => choose((chosen as { value: string }).value)}
      />
      {byHand && (
        <TextInput
          path={path}
          label="Stripe’s tax code"
          placeholder="txcd_10000000"
          value={value ?? ''}
          readOnly={readOnly}
          showError={showError}
          onChange={type}
          Description={
            <p className="field-description" aria-live="polite">
              {isTaxCode(code) ? (
                <StripeName key={code} code={code} />
              ) : (
                'Stripe lists them at docs.stripe.com/tax/tax-codes.'
              )}
            </p>
          }
        />
      )}
    </>
  )
}
