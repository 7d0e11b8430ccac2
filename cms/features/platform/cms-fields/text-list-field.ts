import type { FieldHook, TextField } from 'payload'
import { countCharacters } from '../../../domain/values/text.ts'

interface Options {
  name: string
  label: string
  help: string
  count: number
  characters: number
}

/** Tidies each item of a list, then drops blanks and repeats. */
export function eachOnce(tidy: (item: unknown) => unknown): FieldHook {
  return ({ value }: { value?: unknown }) =>
    Array.isArray(value) ? [...new Set(value.map(tidy).filter(Boolean))] : value
}

export function textListField({ name, label, help, count, characters }: Options): TextField {
  const rule = `Up to ${count}, each up to ${characters} characters.`
  const fits = (item: unknown): boolean =>
    typeof item === 'string' && countCharacters(item) <= characters
  return {
    name,
    label,
    type: 'text',
    hasMany: true,
    admin: {
      description: `${help} One on each line. ${rule}`,
      components: { Field: '/features/platform/cms-fields/TextListField.tsx#TextListField' },
    },
    hooks: {
      beforeValidate: [eachOnce((item) => (typeof item === 'string' ? item.trim() : item))],
    },
    validate(value: unknown) {
      const list = value ?? []
      return (Array.isArray(list) && list.length <= count && list.every(fits)) || rule
    },
  }
}
