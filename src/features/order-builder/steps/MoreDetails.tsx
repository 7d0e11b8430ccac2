import { lazy, Suspense, useState, type ReactElement } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import type { DraftChoices } from '../../../../cms/domain/draft.ts'
import type { Occasion } from '../../../../cms/domain/occasions.ts'
import { hasWishes } from '../../../../cms/domain/wishes.ts'

function Unavailable(): ReactElement {
  return <p className="notice notice-danger">This part did not load. Please reload the page.</p>
}

// Fetched when first shown. A fetch that fails must not take the builder down with it.
const WishFields = lazy(() =>
  import('../../brief/WishFields.tsx').then(
    (parts) => ({ default: parts.WishFields }),
    () => ({ default: Unavailable }),
  ),
)
const WishList = lazy(() =>
  import('../../brief/WishList.tsx').then(
    (parts) => ({ default: parts.WishList }),
    () => ({ default: Unavailable }),
  ),
)

export function MoreDetails({ occasion }: { occasion: Occasion }): ReactElement {
  const { getValues, setValue } = useFormContext<DraftChoices>()
  const wishes = useWatch<DraftChoices, 'wishes'>({ name: 'wishes' })
  const [open, setOpen] = useState(hasWishes(wishes))
  // Once shown they stay, so that folding them away does not end a recording.
  const [wanted, setWanted] = useState(open)
  return (
    <details
      className="card py-2"
      open={open}
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open)
        setWanted(true)
      }}
    >
      <summary className="py-3 font-semibold">
        Help the artist get it right (optional)
        <span className="block text-sm font-normal text-muted">
          How the name is said, the mood, the voice, and words to use or avoid.
        </span>
      </summary>
      <div className="py-4">
        <Suspense fallback={<div className="skeleton h-40" />}>
          {wanted && (
            <WishFields
              {...{ wishes, occasion }}
              onChange={(change) => setValue('wishes', { ...getValues('wishes'), ...change })}
            />
          )}
        </Suspense>
      </div>
    </details>
  )
}

export function DetailsGiven({ wishes }: Pick<DraftChoices, 'wishes'>): ReactElement {
  return <Suspense>{hasWishes(wishes) && <WishList wishes={wishes} />}</Suspense>
}
