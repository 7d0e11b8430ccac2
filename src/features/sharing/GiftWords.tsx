import { type ComponentProps, type ReactElement, useId } from 'react'
import { GIFT_LIMITS, waitingAddress } from '../../../cms/domain/giving/gift.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { EarlyReveal } from './EarlyReveal.tsx'
import type { GiftWordsForm } from './use-gift-words.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

export function GiftWords(props: SharingProps & { words: GiftWordsForm }): ReactElement {
  const { order, sharing, words } = props
  const { form } = words
  const wording = wordingFor(order)
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  const address = waitingAddress(sharing)
  const tickBox = (field: 'allowDownload' | 'linkPreview'): ComponentProps<'input'> => {
    const { name, ref, onChange } = form.field(field)
    return { type: 'checkbox', name, ref, onChange }
  }
  const previewHint = useId()

  return (
    <>
      <Form form={{ ...form, submit: words.save }} action={wording.save} compact>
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
            label={wording.time}
            hint={`In your time zone, ${timeZone.replaceAll('_', ' ')}. Saved empty, the page is open at once.`}
            {...form.field('revealAt')}
          />
        </div>
        {words.hasNewReveal && <EarlyReveal order={order} revealAt={words.revealAt} />}
        <label className="flex min-h-11 items-center gap-3">
          <input {...tickBox('allowDownload')} />
          Let them download the song
        </label>
        <div className="-mt-3">
          <label className="flex min-h-11 items-center gap-3">
            <input {...tickBox('linkPreview')} aria-describedby={previewHint} />
            Show a preview in chat apps
          </label>
          <p id={previewHint} className="field-hint">
            {`The link then shows the sleeve and “${workingTitle(order)}”, but only once the song is finished and the page is open. Chat apps keep a preview that they have shown, even if you turn this off or close the link.`}
          </p>
        </div>
      </Form>
      {words.isAsking && (
        <Confirm
          action={address ? 'Open and Mail It Now' : 'Open It Now'}
          keep="Keep the Time"
          onConfirm={form.submit}
          onKeep={words.keepReveal}
          onClose={words.stopAsking}
        >
          {`Without a time, the page opens now for everyone who has the link${address ? `, and we mail it to ${readableAddress(address)} at once` : ''}. To see it only yourself, keep the time and use Preview.`}
        </Confirm>
      )}
    </>
  )
}
