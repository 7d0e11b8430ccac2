import type { ReactElement } from 'react'
import { LANGUAGES, languageName } from '../../../cms/domain/artists/languages.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import { Field } from '../../ui/Field.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'

interface Props {
  chosen: string[]
  error?: string
  onChange: (chosen: string[]) => void
}

function Chips({ names, chosen, onChange }: Props & { names: Names }): ReactElement {
  const isHydrated = useHydrated()
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {Object.entries(names).map(([key, name]) => (
        <label key={key} className="chip relative outline-offset-2 has-focus-visible:outline-2">
          <input
            type="checkbox"
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            disabled={!isHydrated}
            checked={chosen.includes(key)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, key] : chosen.filter((other) => other !== key))
            }
          />
          {name}
        </label>
      ))}
    </div>
  )
}

export function GenreChoices(props: Props & { names: Names }): ReactElement {
  return (
    <fieldset>
      <legend className="field-label mb-2">Genres that you play</legend>
      <Chips {...props} />
      {props.error && (
        <p role="alert" className="field-error mt-2">
          {props.error}
        </p>
      )}
    </fieldset>
  )
}

/** There are too many for a chip each, so a menu adds them. */
export function LanguageChoices({ chosen, error, onChange }: Props): ReactElement {
  const isHydrated = useHydrated()
  const names = Object.fromEntries(['en', ...chosen].map((code) => [code, languageName(code)]))
  return (
    <fieldset className="grid gap-3">
      <legend className="field-label mb-2">Languages that you sing in</legend>
      <Chips {...{ names, chosen, onChange }} />
      <Field
        label={<span className="sr-only">Add a language</span>}
        error={error}
        className="max-w-64"
      >
        {(control) => (
          <select
            {...control}
            value=""
            disabled={!isHydrated}
            onChange={({ target }) => onChange([...chosen, target.value])}
          >
            <option value="">Add a language…</option>
            {Object.entries(LANGUAGES)
              .filter(([code]) => !(code in names))
              .map(([code, name]) => (
                <option key={code} value={code}>
                  {name}
                </option>
              ))}
          </select>
        )}
      </Field>
    </fieldset>
  )
}
