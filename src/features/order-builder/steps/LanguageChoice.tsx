import type { ReactElement } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { languageName } from '../../../../cms/domain/artists/languages.ts'
import { USUAL_LANGUAGE } from '../../../../cms/domain/artists/sings-in.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { SelectField } from '../../../ui/SelectField.tsx'
import type { Artists } from '../use-artists.ts'
import { languageNote } from './artist-notes.ts'

/** It shows only where there is something to choose, or a choice to undo. */
export function LanguageChoice({ artists }: { artists: Artists }): ReactElement | null {
  const { setValue } = useFormContext<DraftChoices>()
  const language = useWatch<DraftChoices, 'language'>({ name: 'language' })
  const offered = [
    ...(artists.data?.languages ?? []),
    ...(artists.chosen?.languages ?? []),
    language,
  ]
  const codes = [...new Set(offered)].filter(Boolean)
  if (!language && codes.every((code) => code === USUAL_LANGUAGE)) return null
  return (
    <SelectField
      label="Language of the song"
      className="sm:max-w-xs"
      placeholder="No preference"
      options={Object.fromEntries(codes.map((code) => [code, languageName(code)]))}
      error={languageNote(artists, language)}
      value={language}
      onChange={({ target }) => setValue('language', target.value)}
    />
  )
}
