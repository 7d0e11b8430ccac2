import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { giftWordsSchema } from '../../../cms/domain/giving/gift-forms.ts'
import { GIFT_LIMITS } from '../../../cms/domain/giving/gift.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import type { SharingProps } from './use-sharing.ts'

/** As a `datetime-local` input holds it: this browser's wall clock, without a zone. */
function onWallClock(moment: string | null): string {
  if (!moment) return ''
  const time = new Date(moment)
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

/** A half-typed date reads as empty, which would open the gift at once. */
function isHalfTyped(): boolean {
  return Boolean(
    document.querySelector<HTMLInputElement>('input[name=revealAt]')?.validity.badInput,
  )
}

export function GiftWords({ sharing, change }: SharingProps): ReactElement {
  const { dedication, signature, allowDownload } = sharing
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const saved = onWallClock(sharing.revealAt)
  const schema = z.extend(giftWordsSchema, {
    revealAt: z.string().check(
      z.refine(() => !isHalfTyped(), 'Please give both a day and a time, or neither.'),
      z.refine(
        (typed) => !typed || typed === saved || new Date(typed) > new Date(),
        'Please choose a time that is still to come.',
      ),
    ),
  })
  const form = useApiForm(
    schema,
    { dedication, signature, allowDownload, revealAt: saved },
    async ({ revealAt, ...words }) => {
      const reveal = { revealAt: revealAt ? new Date(revealAt).toISOString() : null, timeZone }
      await change('share', { ...words, ...(revealAt !== saved && reveal) })
      toast('The gift page is saved')
    },
  )
  const { name, ref, onChange } = form.field('allowDownload')

  return (
    <Form form={form} action="Save Gift Page" compact>
      <TextArea
        label="Dedication"
        dir="auto"
        rows={3}
        limit={GIFT_LIMITS.dedication}
        {...form.field('dedication')}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="From"
          dir="auto"
          hint="Your name, as they know it."
          {...form.field('signature')}
        />
        <TextField
          type="datetime-local"
          label="Reveal at"
          hint={`In your time zone, ${timeZone.replaceAll('_', ' ')}. Left empty, the page is open now.`}
          {...form.field('revealAt')}
        />
      </div>
      <label className="flex min-h-11 items-center gap-3">
        <input type="checkbox" {...{ name, ref, onChange }} />
        Let them download the song
      </label>
    </Form>
  )
}
