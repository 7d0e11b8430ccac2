import type { TextField } from 'payload'
import { languageCode, languagesSchema } from '../../../domain/artists/languages.ts'
import { eachOnce } from '../../platform/cms-fields/text-list-field.ts'

/** Holds codes. Staff choose names from a menu, and programs may write either. */
export function languagesField(description: string): TextField {
  return {
    name: 'languages',
    type: 'text',
    hasMany: true,
    hooks: {
      beforeValidate: [eachOnce((item) => (typeof item === 'string' ? languageCode(item) : item))],
    },
    validate: (value: unknown) =>
      languagesSchema.safeParse(value ?? []).error?.issues[0]?.message ?? true,
    admin: {
      description,
      components: {
        Field: '/features/site/artists/LanguageViews.tsx#LanguagesField',
        Cell: '/features/site/artists/LanguageViews.tsx#LanguagesCell',
      },
    },
  }
}
