import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import {
  type PayoutAddress as Address,
  PAYOUT_SERVICES,
  payoutAddressSchema,
} from '../../../cms/domain/making/payouts.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { toast } from '../../client/toast.ts'
import { AddressField } from '../../ui/AddressField.tsx'
import { Button } from '../../ui/Button.tsx'
import { Form } from '../../ui/Form.tsx'
import { NO_PROOF, ProofField } from '../../ui/login/ProofField.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { Awaited } from './Awaited.tsx'
import { Part } from './Part.tsx'

const URL = '/api/studio/payout-address'

function AddressForm({ saved, onSaved }: { saved: Address | null; onSaved(): void }): ReactElement {
  const { service = 'paypal', email = '', holder = '' } = saved ?? {}
  const values = { service, email, holder, ...NO_PROOF }
  const form = useApiForm(payoutAddressSchema, values, async (typed) => {
    await http.post(URL, typed)
    toast('Your payout address is saved.')
    onSaved()
  })
  return (
    <Form form={form} action="Save Payout Address" compact>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <SelectField label="Pay me through" options={PAYOUT_SERVICES} {...form.field('service')} />
        <AddressField label="Email of that account" autoComplete="off" {...form.field('email')} />
        <TextField label="Name on that account" autoComplete="name" {...form.field('holder')} />
        <ProofField form={form} passwordHint="The one for this studio." />
      </div>
    </Form>
  )
}

export function PayoutAddress(): ReactElement {
  const query = useQuery<{ address: Address | null }>(URL)
  const [isEditing, setEditing] = useState(false)
  if (!query.data) return <Awaited query={query} />

  const { address } = query.data
  function finish(): void {
    setEditing(false)
    query.reload()
  }
  return (
    <Part title="Where you are paid" raised>
      <div className="flex flex-wrap items-center justify-between gap-4">
        <p className="min-w-0 flex-1 basis-56 wrap-anywhere">
          {address
            ? `${PAYOUT_SERVICES[address.service]}, ${readableAddress(address.email)}`
            : 'Tell us your PayPal or Wise address, so that we can pay you.'}
          <span className="block text-sm text-muted">
            {address && `In the name of ${address.holder}. `}Only you and the shop's admins see it.
          </span>
        </p>
        <Button
          variant="secondary"
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          {isEditing ? 'Never Mind' : address ? 'Change Address' : 'Add Address'}
        </Button>
      </div>
      {isEditing && (
        <div className="mt-5">
          <AddressForm saved={address} onSaved={finish} />
        </div>
      )}
    </Part>
  )
}
