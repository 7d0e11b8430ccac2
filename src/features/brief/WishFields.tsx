import type { ReactElement } from 'react'
import { VOICE_LABELS, WISH_LABELS } from '../../../cms/domain/brief/wish-rows.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import { WISH_LIMITS, type Wishes, wishesSchema } from '../../../cms/domain/orders/wishes.ts'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { NameRecorder } from './NameRecorder.tsx'

interface Props {
  wishes: Wishes
  quiet: boolean
  moods: Names
  onChange: (change: Partial<Wishes>) => void
  onBusy?: (busy: boolean) => void
}

interface Bound {
  label: string
  value: string
  error?: string
  onChange(event: { target: { value: string } }): void
}

/** The optional part of a brief, for the builder and for a correction. */
export function WishFields({ wishes, quiet, moods, onChange, onBusy }: Props): ReactElement {
  const bind = (field: keyof Wishes): Bound => ({
    label: WISH_LABELS[field],
    value: wishes[field],
    error: wishesSchema.shape[field].safeParse(wishes[field]).error?.issues[0]?.message,
    onChange: ({ target }) => onChange({ [field]: target.value }),
  })
  const oneALine = `One on each line, up to ${WISH_LIMITS.items}.`
  return (
    <div className="grid gap-5">
      <TextField
        {...bind('pronunciation')}
        hint="Spell the name as it sounds, such as shiv-AWN for Siobhán."
        dir="auto"
        spellCheck={false}
      />
      <NameRecorder
        recordingId={wishes.recordingId}
        onChange={(recordingId) => onChange({ recordingId })}
        onBusy={onBusy}
      />
      <TextField
        {...bind('relationship')}
        hint={`Who ${quiet ? 'were' : 'are'} they to you? For example: my grandmother.`}
        dir="auto"
      />
      <div className="grid gap-5 sm:grid-cols-2">
        <SelectField {...bind('mood')} options={moods} placeholder="Leave it to the artist" />
        <SelectField
          {...bind('voice')}
          options={VOICE_LABELS}
          placeholder="No preference"
          hint="A wish for the artist. To be sure, choose one whose voice you have heard."
        />
        <TextArea
          {...bind('mustSay')}
          hint={`Names or words that belong in it. ${oneALine}`}
          dir="auto"
          rows={3}
        />
        <TextArea
          {...bind('neverSay')}
          hint={`Words or subjects to leave out. ${oneALine}`}
          dir="auto"
          rows={3}
        />
      </div>
    </div>
  )
}
