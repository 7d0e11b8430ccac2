import { type ReactNode, useState } from 'react'
import type { WorkloadChange } from '../../../domain/artists/workload.ts'

/** Gives null once it is saved, and otherwise what the server says that a stale field now holds. */
export type SaveWorkload = (change: WorkloadChange) => Promise<{ current?: unknown } | null>

interface Props {
  name: 'queueLimit' | 'songsPerWeek'
  label: string
  value: number | null
  placeholder: string
  describe: (text: string) => string
  save: SaveWorkload
}

/** Saves when it is left. What was typed stays if that fails. */
export function WorkloadNumber(props: Props): ReactNode {
  const { name, label, value, placeholder, describe, save } = props
  const [typed, setTyped] = useState<{ text: string; seen: unknown } | null>(null)
  const text = typed?.text ?? String(value ?? '')

  async function saveTyped(isNoNumber: boolean): Promise<void> {
    if (!typed && !isNoNumber) return
    // A browser gives the empty text for what is no number, which must not lift the limit.
    const wanted = isNoNumber || text.trim() ? Number(text) : null
    if (wanted === value) return setTyped(null)
    const failure = await save({ [name]: wanted, seen: { [name]: typed ? typed.seen : value } })
    if (!failure) setTyped(null)
    else if ('current' in failure) setTyped((last) => last && { ...last, seen: failure.current })
  }

  return (
    <div className="field-type number">
      <label className="field-label" htmlFor={`artist-${name}`}>
        {label}
      </label>
      <input
        id={`artist-${name}`}
        aria-describedby={`artist-${name}-help`}
        type="number"
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setTyped({ seen: value, ...typed, text: target.value })}
        onBlur={({ target }) => void saveTyped(target.validity.badInput)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          // Enter would otherwise submit the profile around this panel.
          event.preventDefault()
          event.currentTarget.blur()
        }}
      />
      <p id={`artist-${name}-help`} className="field-description">
        {describe(text)}
      </p>
    </div>
  )
}
