import { useState, type ReactElement } from 'react'
import { MEMORY_LIMITS, type MemoryBook } from '../../../cms/domain/brief/memories.ts'
import { Button } from '../../ui/Button.tsx'

interface Props {
  book: MemoryBook
  busy: boolean
  onChoose: (ids: string[]) => void
  onDelete: (id: string) => void
}

export function MemoryChoice({ book, busy, onChoose, onDelete }: Props): ReactElement {
  const { memories, canChoose } = book
  const [unsaved, setUnsaved] = useState<Record<string, boolean>>({})
  const [deleting, setDeleting] = useState<string | null>(null)
  const ids = memories.filter(({ id, chosen }) => unsaved[id] ?? chosen).map(({ id }) => id)
  const changed = memories.some(({ id, chosen }) => ids.includes(id) !== chosen)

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
                  checked={ids.includes(id)}
                  disabled={!canChoose}
                  onChange={({ target }) => setUnsaved({ ...unsaved, [id]: target.checked })}
                />
                For the artist
              </label>
              <button
                type="button"
                className="link min-h-11"
                disabled={busy}
                onClick={() => (deleting === id ? onDelete(id) : setDeleting(id))}
                onBlur={() => setDeleting(null)}
              >
                {deleting === id ? 'Yes, delete it for good' : 'Delete'}
              </button>
            </div>
          </li>
        ))}
      </ul>
      {canChoose && (
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p className="text-sm text-muted">{`Choose up to ${MEMORY_LIMITS.chosen}. The artist sees no others.`}</p>
          <Button size="sm" busy={busy} disabled={!changed} onClick={() => onChoose(ids)}>
            Save My Choice
          </Button>
        </div>
      )}
    </div>
  )
}
