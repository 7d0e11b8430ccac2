import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { MAX_QUEUE_LIMIT, type Workload } from '../../../cms/domain/artists/workload.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

const typed = z.object({ availability: z.boolean(), queueLimit: z.string().check(z.trim()) })

interface Props {
  workload: Workload
  onSaved: () => void
}

export function Availability({ workload, onSaved }: Props): ReactElement {
  const start = { availability: workload.availability, queueLimit: `${workload.queueLimit ?? ''}` }
  const form = useApiForm(
    typed,
    start,
    async ({ queueLimit }, { changes, seen }) => {
      // What is no number goes as it was typed, for the server to refuse with its rule.
      const limit = queueLimit ? Number(queueLimit) || queueLimit : null
      await http.patch('/api/studio/workload', {
        ...changes,
        ...('queueLimit' in changes && { queueLimit: limit }),
        seen,
      })
      toast('Availability saved')
      onSaved()
    },
    { stored: { ...workload }, onStale: onSaved },
  )
  const { name, ref, onChange } = form.field('availability')
  return (
    <section aria-label="Availability" className="card p-5">
      <h2 className="title-sm mb-2">Availability</h2>
      <Form form={form} action="Save" variant="secondary" compact>
        <label className="flex min-h-11 items-center gap-3 font-medium">
          <input type="checkbox" {...{ name, ref, onChange }} />I am taking orders
        </label>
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
