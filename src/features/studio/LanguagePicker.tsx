import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { languageName, LANGUAGES, MAX_LANGUAGES } from '../../../cms/domain/artists/languages.ts'
import { languagesOffered } from '../../../cms/domain/artists/sings-in.ts'
import { SelectField } from '../../ui/SelectField.tsx'

interface Props {
  chosen: string[]
  error?: string
  onChange: (codes: string[]) => void
}

/** It starts from English, which is what an artist with no languages offers. */
export function LanguagePicker({ chosen, error, onChange }: Props): ReactElement {
  const offered = languagesOffered(chosen)
  const others = Object.entries(LANGUAGES).filter(([code]) => !offered.includes(code))
  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="field-label mb-2">Languages</legend>
      <ul className="flex flex-wrap gap-2">
        {offered.map((code) => (
          <li key={code}>
            {offered.length === 1 ? (
              <span className="chip cursor-auto">{languageName(code)}</span>
            ) : (
              <button
                type="button"
                className="chip gap-2"
                aria-label={`Remove ${languageName(code)}`}
                onClick={() => onChange(offered.filter((other) => other !== code))}
              >
                {languageName(code)}
                <X size={15} />
              </button>
            )}
          </li>
        ))}
      </ul>
      <SelectField
        label="Add a language"
        className="sm:max-w-xs"
        hint={`Up to ${MAX_LANGUAGES} that you can write and sing in.`}
        error={error}
        placeholder="Choose…"
        options={Object.fromEntries(others)}
        value=""
        disabled={offered.length >= MAX_LANGUAGES}
        onChange={({ target }) => target.value && onChange([...offered, target.value])}
      />
    </fieldset>
  )
}
