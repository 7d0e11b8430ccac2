import { type ReactElement, useState } from 'react'
import { http, HttpError, isStale } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import { countriesOf } from '../../../cms/domain/catalogue/shipping-countries.ts'
import {
  ADDRESS_LABELS,
  addressSchema,
  type TypedAddress,
} from '../../../cms/domain/orders/order-details.ts'
import type { ShippingAddress } from '../../../cms/domain/orders/shipping-address.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

interface Props {
  orderId: string
  address: ShippingAddress
  onChanged: () => void
  onDone: () => void
}

const PARTS = [
  ['name', 'name', 'sm:col-span-2'],
  ['line1', 'address-line1', 'sm:col-span-2'],
  ['line2', 'address-line2', 'sm:col-span-2'],
  ['city', 'address-level2', ''],
  ['state', 'address-level1', ''],
  ['postalCode', 'postal-code', ''],
] as const

export function AddressForm({ orderId, address, onChanged, onDone }: Props): ReactElement {
  const shipsTo = useQuery<Catalogue>('/api/catalogue').data?.shipsTo ?? []
  // An address is one whole, so no part of the form follows a change that was made elsewhere.
  const [opened] = useState(address)
  const [seen, setSeen] = useState<unknown>(address)
  const { line2, city, state, postalCode } = opened
  const blanks = {
    line2: line2 ?? '',
    city: city ?? '',
    state: state ?? '',
    postalCode: postalCode ?? '',
  }
  const form = useApiForm<TypedAddress>(
    addressSchema,
    { ...opened, ...blanks },
    async (shippingAddress) => {
      await http
        .post(`/api/orders/${orderId}/details`, {
          shippingAddress,
          seen: { shippingAddress: seen },
        })
        .catch((error: unknown) => {
          if (error instanceof HttpError && isStale(error)) setSeen(error.problems[0]?.current)
          // The form closes once the order is read again, and would take the reason with it.
          else if (error instanceof HttpError && error.status === 409)
            toast(error.message, { tone: 'warning' })
          throw error
        })
        .finally(onChanged)
      toast('Address saved')
      onDone()
    },
    { keepAs: `address ${orderId}` },
  )
  return (
    <Form form={form} action="Save Address" compact>
      <div className="grid gap-4 sm:grid-cols-2">
        {PARTS.map(([part, autoComplete, className]) => (
          <TextField
            key={part}
            label={ADDRESS_LABELS[part]}
            autoComplete={`shipping ${autoComplete}`}
            dir="auto"
            className={className}
            {...form.field(part)}
          />
        ))}
        <SelectField
          label={ADDRESS_LABELS.country}
          autoComplete="shipping country"
          options={countriesOf(shipsTo, opened.country)}
          {...form.field('country')}
        />
      </div>
    </Form>
  )
}
