import { type ReactElement, useState } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import type { Names } from '../../../../cms/domain/catalogue/song-options.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { hasWishes } from '../../../../cms/domain/orders/wishes.ts'
import type * as Fields from '../../brief/WishFields.tsx'
import { useLaterPart } from '../use-later-part.tsx'

const loadFields = (): Promise<typeof Fields> => import('../../brief/WishFields.tsx')

export function MoreDetails({ quiet, moods }: { quiet: boolean; moods: Names }): ReactElement {
  const { getValues, setValue } = useFormContext<DraftChoices>()
  const wishes = useWatch<DraftChoices, 'wishes'>({ name: 'wishes' })
  const [open, setOpen] = useState(hasWishes(wishes))
  const { module, placeholder } = useLaterPart(loadFields, open)
  return (
    <details
      className="card py-2"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary className="py-3 font-semibold">
        Help the artist get it right (optional)
        <span className="block text-sm font-normal text-muted">
          How the name is said, the mood, the voice, and words to use or avoid.
        </span>
      </summary>
      <div className="py-4">
        {module ? (
          <module.WishFields
            {...{ wishes, quiet, moods }}
            onChange={(change) => setValue('wishes', { ...getValues('wishes'), ...change })}
          />
        ) : (
          placeholder
        )}
      </div>
    </details>
  )
}
