import type { ReactElement } from 'react'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import { nameLabel } from '../../../cms/domain/brief/brief-correction.ts'
import { WISH_LABELS } from '../../../cms/domain/brief/wish-rows.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { correctionName } from './CorrectionForm.tsx'

interface Props {
  order: CustomerOrder
  onDiscarded: () => void
}

/** What was typed into a correction and not sent while there was time. */
export function LateCorrection({ order, onDiscarded }: Props): ReactElement | null {
  const kept = unsavedWords(correctionName(order))
  const labels: Record<string, string> = {
    ...WISH_LABELS,
    recipientName: nameLabel(order.theme),
    story: 'Your story',
    keyMoments: 'Key moments',
  }
  const words = Object.entries(kept.read()?.values ?? {}).filter(
    ([field, text]) => text && field !== 'recordingId',
  )
  if (words.length === 0) return null
  return (
    <div className="mt-4 grid gap-4">
      <p role="status" className="notice notice-warning">
        The time for corrections has passed, so these changes are not in your brief. You can copy
        them into a message.
      </p>
      {words.map(([field, text]) => (
        <TextArea
          key={field}
          label={labels[field] ?? field}
          dir="auto"
          rows={3}
          readOnly
          value={String(text)}
        />
      ))}
      <Button
        variant="secondary"
        size="sm"
        className="justify-self-start"
        onClick={() => {
          kept.write(null)
          onDiscarded()
        }}
      >
        Discard These Words
      </Button>
    </div>
  )
}
