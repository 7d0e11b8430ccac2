import { type ReactElement, type SyntheticEvent, useState } from 'react'
import { type TaxMode, taxNote } from '../../../cms/domain/catalogue/tax.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { TIP_RANGE, tipRule } from '../../../cms/domain/making/addition-request.ts'
import { formatPrice } from '../../../cms/domain/values/money.ts'
import { amountLabel, readAmount } from '../../../cms/domain/values/typed-amount.ts'
import { Button } from '../../ui/Button.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { usePaying } from './use-paying.ts'

const SUGGESTED = [500, 1000, 2000]

interface Props {
  order: CustomerOrder
  artist: string
  tax: TaxMode
  onRefused: () => void
}

export function TipForm({ order, artist, tax, onRefused }: Props): ReactElement {
  const [typed, setTyped] = useState('')
  const [error, setError] = useState<string>()
  const { pay, busy, problem } = usePaying(order.id, onRefused)
  const amount = readAmount(typed)

  function type(text: string): void {
    setTyped(text)
    setError(undefined)
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if ('problem' in amount) return setError(amount.problem)
    if (amount.cents < TIP_RANGE.min || amount.cents > TIP_RANGE.max) return setError(tipRule())
    if (!busy) void pay({ tip: amount.cents })
  }

  return (
    <form method="post" noValidate className="grid gap-4" onSubmit={submit}>
      <p className="text-muted">
        If you would like to leave a tip, all of it goes to <bdi>{artist}</bdi>
        {tax === 'included' ? ', apart from any tax' : ''}. It is never expected.
      </p>
      <div className="flex flex-wrap items-start gap-x-5 gap-y-3">
        <div role="group" aria-label="Usual tips" className="flex gap-2 sm:mt-7">
          {SUGGESTED.map((cents) => (
            <button
              key={cents}
              type="button"
              className="chip"
              aria-pressed={'cents' in amount && amount.cents === cents}
              onClick={() => type(String(cents / 100))}
            >
              {formatPrice(cents)}
            </button>
          ))}
        </div>
        <TextField
          label={amountLabel()}
          inputMode="decimal"
          autoComplete="off"
          hint={
            error === tipRule()
              ? undefined
              : [tipRule(), tax === 'added' && taxNote(tax)].filter(Boolean).join(' ')
          }
          error={error}
          value={typed}
          onChange={({ target }) => type(target.value)}
          className="grow basis-52"
        />
        <Button type="submit" variant="secondary" busy={busy} className="max-sm:w-full sm:mt-7">
          Send a Tip
        </Button>
      </div>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
    </form>
  )
}
