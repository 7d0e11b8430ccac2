'use client'

import { useField } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { OXBLOOD, PRESET_COLOURS } from '../../../../domain/site/palette.ts'

/** Above the brand colour's text: the presets, and the browser's own picker for any other. */
export function ColourChoices(): ReactNode {
  const { value, setValue } = useField<string | null>({ path: 'colour' })
  const chosen = value || OXBLOOD.accent
  return (
    <div className="colour-choices" role="group" aria-label="Colours to choose from">
      {Object.entries(PRESET_COLOURS).map(([name, colour]) => (
        <button
          key={name}
          type="button"
          aria-pressed={colour === chosen}
          onClick={() => setValue(colour)}
        >
          <span style={{ background: colour }} />
          {name}
        </button>
      ))}
      <label>
        <input
          type="color"
          value={/^#[\da-f]{6}$/i.test(chosen) ? chosen : '#ffffff'}
          onChange={({ target }) => setValue(target.value)}
        />
        Your own
      </label>
    </div>
  )
}
