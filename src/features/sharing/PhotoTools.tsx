import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import type { SharingProps } from './use-sharing.ts'

interface Props extends SharingProps {
  photo: string
  onChoose: (photo: string | null) => void
}

const MOVES = [
  { label: 'Move Earlier', step: -1, Icon: ArrowLeft },
  { label: 'Move Later', step: 1, Icon: ArrowRight },
]

/** The buttons stay where they are while the photo moves, so that they can be pressed again. */
export function PhotoTools({ sharing, change, press, photo, onChoose }: Props): ReactElement {
  const ids = sharing.photos.map(({ id }) => id)
  const index = ids.indexOf(photo)
  const [moving, setMoving] = useState(false)
  const [removing, setRemoving] = useState<string | null>(null)
  const tools = useRef<HTMLDivElement>(null)

  // On a phone, a photo in the first row is a screen away from these buttons.
  useEffect(() => {
    tools.current?.scrollIntoView({ block: 'nearest' })
  }, [photo])

  function moveTo(position: number): void {
    if (moving || !ids[position]) return
    setMoving(true)
    change('post share/photo/move', { photo, position })
      .catch((error: unknown) => toast(errorMessage(error), { tone: 'error' }))
      .finally(() => setMoving(false))
  }

  function remove(): void {
    press('Photo removed', 'delete share/photo', { photo })
    // With a neighbour chosen, these buttons and the focus on them remain.
    onChoose(ids[index + 1] ?? ids[index - 1] ?? null)
  }

  return (
    <>
      <div ref={tools} className="flex scroll-mb-4 flex-wrap items-center gap-2">
        <p role="status" className="grow text-sm font-semibold">
          {`Photo ${index + 1} of ${ids.length}`}
        </p>
        {MOVES.map(({ label, step, Icon }) => (
          <Button
            key={label}
            variant="secondary"
            size="icon"
            aria-label={label}
            title={label}
            aria-disabled={!ids[index + step]}
            onClick={() => moveTo(index + step)}
          >
            <Icon />
          </Button>
        ))}
        <Button
          variant="ghost"
          size="icon"
          aria-label="Remove Photo"
          title="Remove Photo"
          onClick={() => setRemoving(photo)}
        >
          <Trash2 />
        </Button>
      </div>
      {removing === photo && (
        <Confirm action="Delete the Photo" onConfirm={remove} onClose={() => setRemoving(null)}>
          We keep no copy of this photo.
        </Confirm>
      )}
    </>
  )
}
