import { type ReactElement, useEffect, useState } from 'react'
import { SEARCH_MAX } from '../../../cms/domain/desks/order-search.ts'
import { STATUS_LABELS } from '../../../cms/domain/orders/order-moves.ts'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextField } from '../../ui/TextField.tsx'

const TYPING_PAUSE_MS = 250
const STATUSES = { open: 'To do, soonest due first', late: 'Past due', ...STATUS_LABELS }

interface Props {
  query: URLSearchParams
  packages: Record<string, string>
  onChange: (name: string, value: string) => void
}

export function OrderFilters({ query, packages, onChange }: Props): ReactElement {
  const applied = query.get('search') ?? ''
  const [typed, setTyped] = useState(applied)

  useEffect(() => {
    if (typed === applied) return
    const timer = setTimeout(() => onChange('search', typed), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed, applied, onChange])

  return (
    <search className="mt-8 grid gap-4 sm:grid-cols-2 md:grid-cols-[2fr_1fr_1fr]">
      <TextField
        className="sm:col-span-2 md:col-span-1"
        label="Search orders"
        type="search"
        placeholder="Order number, customer, e-mail or recipient"
        maxLength={SEARCH_MAX}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <SelectField
        label="Status"
        placeholder="All"
        options={STATUSES}
        value={query.get('status') ?? ''}
        onChange={(event) => onChange('status', event.target.value)}
      />
      <SelectField
        label="Package"
        placeholder="All"
        options={packages}
        value={query.get('package') ?? ''}
        onChange={(event) => onChange('package', event.target.value)}
      />
    </search>
  )
}
