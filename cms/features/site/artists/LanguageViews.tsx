'use client'

import type { TextFieldClientProps } from 'payload'
import type { ReactNode } from 'react'
import { languageName, LANGUAGES } from '../../../domain/artists/languages.ts'
import { OptionSelect } from '../song-options/OptionSelect.tsx'

const rows = Object.entries(LANGUAGES).map(([key, name]) => ({ key, name, published: true }))

export function LanguagesField({ field, path, readOnly }: TextFieldClientProps): ReactNode {
  return <OptionSelect {...{ field, path, readOnly, rows }} />
}

export function LanguagesCell({ cellData }: { cellData?: string[] | string | null }): ReactNode {
  return [cellData ?? []].flat().map(languageName).join(', ')
}
