import { useState, type ReactElement } from 'react'
import { MEMORY_LIMITS, type MemoryBook } from '../../../cms/domain/brief/memories.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'

interface Props {
  book: MemoryBook
  busy: boolean
  onChoose: (changes: { add: string[]; remove: string[] }) => void
  onDelete: (id: string) => void
}

export function MemoryChoice({ book, busy, onChoose, onDelete }: Props): ReactElement {
  const { memories, canChoose } = book
  const [unsaved, setUnsaved] = useState<Record<string, boolean>>({})
  const [deleting, setDeleting] = useState<string | null>(null)
  // A tick is forgotten once the server agrees, so that it cannot undo a later change made elsewhere.
  const changed = memories.filter(({ id, chosen }) => (unsaved[id] ?? chosen) !== chosen)
  if (changed.length !== Object.keys(unsaved).length)
    setUnsaved(Object.fromEntries(changed.map(({ id, chosen }) => [id, !chosen])))
  const changes = {
    add: changed.filter(({ chosen }) => !chosen).map(({ id }) => id),
    remove: changed.filter(({ chosen }) => chosen).map(({ id }) => id),
  }

  return (
    <div className="grid gap-3">
      <ul className="grid gap-3">
        {memories.map(({ id, author, text, chosen }) => (
          <li key={id} className="rounded-card border bg-card px-4 pt-4 pb-1 wrap-anywhere">
            <p dir="auto" className="font-display whitespace-pre-line">
              {text}
            </p>
            <p className="mt-1 text-sm text-muted">
              <bdi>{author}</bdi>
              {chosen && ' · shared with your artist'}
            </p>
            <div className="flex flex-wrap items-center justify-between gap-x-4 text-sm">
              <label className="flex min-h-11 items-center gap-2.5">
                <input
                  type="checkbox"
                  aria-label={`For the artist: the memory from ${author}`}
                  checked={unsaved[id] ?? chosen}
                  disabled={!canChoose}
                  onChange={({ target }) => setUnsaved({ ...unsaved, [id]: target.checked })}
                />
                For the artist
              </label>
              <button
                type="button"
                className="link min-h-11"
                disabled={busy}
                onClick={() => setDeleting(id)}
              >
                Delete
              </button>
            </div>
            {deleting === id && (
              <div className="pb-3">
                <Confirm
                  action="Delete the Memory"
                  onConfirm={() => onDelete(id)}
                  onClose={() => setDeleting(null)}
                >
                  {`This memory will be gone for good.${chosen && canChoose ? ' Your artist will be told not to use it.' : ''}`}
                </Confirm>
              </div>
            )}
          </li>
        ))}
      </ul>
      {canChoose && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="text-sm text-muted">{`Choose up to ${MEMORY_LIMITS.chosen}. The artist sees no others.`}</p>
          <Button
            size="sm"
            busy={busy}
            disabled={changed.length === 0}
            onClick={() => onChoose(changes)}
          >
            Save My Choice
          </Button>
        </div>
      )}
    </div>
  )
}
