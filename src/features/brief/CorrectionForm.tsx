import { type ReactElement, useState } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import {
  briefWords,
  type BriefWords,
  nameLabel,
  storySchema,
} from '../../../cms/domain/brief/brief-correction.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { BRIEF_LIMITS } from '../../../cms/domain/orders/order-request.ts'
import { NO_WISHES, WISH_RULES, type Wishes } from '../../../cms/domain/orders/wishes.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UnsavedNote } from '../../ui/UnsavedNote.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { WishFields } from './WishFields.tsx'

const formSchema = z.extend(storySchema, WISH_RULES) as z.ZodMiniType<BriefWords, BriefWords>
const WISHES = Object.keys(NO_WISHES) as (keyof Wishes)[]

/** The name under which an unsent correction is kept. */
export function correctionName({ id }: CustomerOrder): string {
  return `brief ${id}`
}

interface Props {
  order: CustomerOrder
  wishes: Wishes | null
  moods: Names
  /** Reads the brief again. */
  reload: () => void
  onClose: () => void
}

export function CorrectionForm({ order, wishes, moods, reload, onClose }: Props): ReactElement {
  const [recording, setRecording] = useState(false)
  const form = useApiForm(
    formSchema,
    briefWords({ ...order, wishes }),
    async (_words, { changes, seen }) => {
      const { recipientName, story, keyMoments, ...wishChanges } = changes
      await http.post(`/api/orders/${order.id}/brief`, {
        recipientName,
        story,
        keyMoments,
        wishChanges,
        seen,
      })
      toast('Your brief is saved.')
      reload()
      onClose()
    },
    { keepAs: correctionName(order), onStale: reload },
  )
  const typed = useWatch({ control: form.control }) as BriefWords
  const problem = form.problem ?? WISHES.map((wish) => form.field(wish).error).find(Boolean)

  function changeWishes(change: Partial<Wishes>): void {
    for (const [wish, value] of Object.entries(change)) form.setValue(wish as keyof Wishes, value)
  }

  function cancel(): void {
    form.discard()
    onClose()
  }

  return (
    <form method="post" noValidate autoComplete="off" className="grid gap-5" onSubmit={form.submit}>
      {form.isUnsaved && <UnsavedNote onDiscard={cancel} />}
      <TextField
        label={nameLabel(order.theme)}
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
        wishes={typed}
        quiet={order.theme.quiet}
        moods={moods}
        onChange={changeWishes}
        onBusy={setRecording}
      />
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      <div className="flex flex-wrap justify-end gap-3 *:max-sm:grow">
        <Button variant="secondary" onClick={cancel}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy} disabled={recording}>
          Save Corrections
        </Button>
      </div>
    </form>
  )
}
