import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { explainRate } from '../../../cms/domain/artists/explain-rate.ts'
import { MAX_QUEUE_LIMIT, type WorkloadReport } from '../../../cms/domain/artists/workload.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

const typed = z.object({
  availability: z.boolean(),
  songsPerWeek: z.string(),
  queueLimit: z.string(),
})

/** What is no number goes as it was typed, for the server to refuse with its rule. */
function asLimit(typed: string): number | string | null {
  const text = typed.normalize('NFKC').trim()
  return text ? Number(text) || text : null
}

interface Props {
  workload: WorkloadReport
  onSaved: () => void
  /** Makes saving the way to a newcomer's next step. */
  onContinue?: () => Promise<void>
}

export function Availability({ workload, onSaved, onContinue }: Props): ReactElement {
  const start = {
    availability: workload.availability,
    songsPerWeek: `${workload.songsPerWeek ?? ''}`,
    queueLimit: `${workload.queueLimit ?? ''}`,
  }
  const form = useApiForm(
    typed,
    start,
    async ({ songsPerWeek, queueLimit }, { changes, seen }) => {
      await http.patch('/api/studio/workload', {
        ...changes,
        ...('songsPerWeek' in changes && { songsPerWeek: asLimit(songsPerWeek) }),
        ...('queueLimit' in changes && { queueLimit: asLimit(queueLimit) }),
        seen,
      })
      if (onContinue) return onContinue()
      toast('Availability saved')
      onSaved()
    },
    { stored: { ...workload }, onStale: onSaved },
  )
  const rate = useWatch({ control: form.control, name: 'songsPerWeek' })
  const { name, ref, onChange } = form.field('availability')
  return (
    <section aria-label="Availability" className="card p-5">
      <h2 className="title-sm mb-2">Availability</h2>
      <Form
        form={form}
        action={onContinue ? 'Save and Continue' : 'Save'}
        variant={onContinue ? 'primary' : 'secondary'}
        compact
      >
        <label className="flex min-h-11 items-center gap-3 font-medium">
          <input type="checkbox" {...{ name, ref, onChange }} />I am taking orders
        </label>
        <TextField
          label="Songs a week"
          inputMode="numeric"
          hint={explainRate(rate, workload.rushHours)}
          {...form.field('songsPerWeek')}
        />
        <TextField
          label="Queue limit"
          inputMode="numeric"
          hint={`You have ${workload.openOrders} open. From 1 to ${MAX_QUEUE_LIMIT}, or empty for no limit.`}
          {...form.field('queueLimit')}
        />
      </Form>
    </section>
  )
}
