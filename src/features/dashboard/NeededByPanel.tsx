import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { formatNeededBy } from '../../../cms/domain/orders/needed-by.ts'
import { type DetailsResponse, neededBySchema } from '../../../cms/domain/orders/order-details.ts'
import { plainDay } from '../../../cms/domain/values/moment.ts'
import { Button } from '../../ui/Button.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { OrderPanel } from '../orders/OrderPanel.tsx'

interface Props {
  order: CustomerOrderDetails
  onChanged: () => void
}

const schema = z.object({ neededBy: neededBySchema })

function DateForm({
  order,
  onChanged,
  onSaved,
}: Props & { onSaved: (notes: string[]) => void }): ReactElement {
  const form = useApiForm(
    schema,
    { neededBy: order.neededBy ?? '' },
    async ({ neededBy }, edit) => {
      const seen = { neededBy: order.neededBy, ...edit.seen }
      const path = `/api/orders/${order.id}/details`
      const { notes } = await http.post<DetailsResponse>(path, { neededBy, seen })
      onChanged()
      onSaved(notes)
    },
    { onStale: onChanged },
  )
  return (
    <Form form={form} action="Save Date" compact>
      <TextField
        type="date"
        label="When do you need it?"
        hint={
          order.noHurry && !order.deliveredAt
            ? 'You chose “no hurry”, so an earlier day brings the song forward as far as we can.'
            : 'Leave it empty if there is no particular day.'
        }
        min={plainDay(new Date(), order.timeZone)}
        className="sm:max-w-sm"
        {...form.field('neededBy')}
      />
    </Form>
  )
}

/** The day that the song is for, and an honest word if it may be missed. */
export function NeededByPanel({ order, onChanged }: Props): ReactElement {
  const [isEditing, setEditing] = useState(false)
  const [notes, setNotes] = useState<string[] | null>(null)
  const { neededBy, dateWarning } = order
  const label = neededBy ? 'Change Date' : 'Set a Date'
  return (
    <OrderPanel title="Your day">
      <div className="grid gap-3">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p>{neededBy ? formatNeededBy(neededBy) : 'You have not named a day for this song.'}</p>
          <Button
            variant="secondary"
            size="sm"
            aria-expanded={isEditing}
            onClick={() => {
              setEditing(!isEditing)
              setNotes(null)
            }}
          >
            {isEditing ? 'Leave It As It Is' : label}
          </Button>
        </div>
        {isEditing && (
          <DateForm
            {...{ order, onChanged }}
            onSaved={(saved) => {
              setEditing(false)
              setNotes(saved)
            }}
          />
        )}
        <div aria-live="polite" className="grid gap-3 empty:sr-only">
          {notes && <p className="notice">{['Your date is saved.', ...notes].join(' ')}</p>}
          {dateWarning && <p className="notice notice-warning">{dateWarning}</p>}
        </div>
      </div>
    </OrderPanel>
  )
}
