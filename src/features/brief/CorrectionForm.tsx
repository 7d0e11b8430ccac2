import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { correctionSchema, nameLabel } from '../../../cms/domain/brief/brief-correction.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { BRIEF_LIMITS } from '../../../cms/domain/orders/order-request.ts'
import { NO_WISHES, type Wishes } from '../../../cms/domain/orders/wishes.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { WishFields } from './WishFields.tsx'

const wordsSchema = z.omit(correctionSchema, { wishes: true })

interface Props {
  order: CustomerOrder
  wishes: Wishes | null
  onSaved: () => void
  onCancel: () => void
}

export function CorrectionForm({ order, onSaved, onCancel, ...saved }: Props): ReactElement {
  const { recipientName, story, keyMoments, occasion } = order
  const [wishes, setWishes] = useState(saved.wishes ?? NO_WISHES)
  const [recording, setRecording] = useState(false)
  const form = useApiForm(wordsSchema, { recipientName, story, keyMoments }, async (words) => {
    await http.post(`/api/orders/${order.id}/brief`, { ...words, wishes })
    toast('Your brief is saved.')
    onSaved()
  })
  return (
    <form method="post" noValidate autoComplete="off" className="grid gap-5" onSubmit={form.submit}>
      <TextField
        label={nameLabel(occasion)}
        dir="auto"
        autoFocus
        {...form.field('recipientName')}
      />
      <TextArea label="Your story" dir="auto" limit={BRIEF_LIMITS.story} {...form.field('story')} />
      <TextArea
        label="Key moments (optional)"
        dir="auto"
        rows={3}
        limit={BRIEF_LIMITS.keyMoments}
        {...form.field('keyMoments')}
      />
      <WishFields
        {...{ wishes, occasion }}
        onChange={(change) => setWishes((last) => ({ ...last, ...change }))}
        onBusy={setRecording}
      />
      {form.problem && (
        <p role="alert" className="notice notice-danger">
          {form.problem}
        </p>
      )}
      <div className="flex flex-wrap justify-end gap-3 *:max-sm:grow">
        <Button variant="secondary" onClick={onCancel}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy} disabled={recording}>
          Save Corrections
        </Button>
      </div>
    </form>
  )
}
