import type { CollectionBeforeOperationHook, TextField } from 'payload'
import { namesOf } from '../../../domain/catalogue/song-options.ts'
import { acceptLabels } from '../../platform/cms-fields/accept-labels.ts'
import { NOUNS, type OptionList, optionRows } from './option-rows.ts'

export const optionView = (
  name: string,
  list: OptionList,
): { path: string; serverProps: object } => ({
  path: `/features/site/song-options/OptionViews.tsx#${name}`,
  serverProps: { list },
})

/** Holds the key of an occasion, a genre or a mood. Staff see names, and choose from a menu. */
export function optionField(
  name: string,
  list: OptionList,
  own: Partial<TextField> = {},
): TextField {
  const noun = NOUNS[list]
  const label = noun.replace(/^./, (first) => first.toUpperCase())
  const components = {
    Field: optionView('OptionField', list),
    Cell: optionView('OptionCell', list),
  }
  async function validate(
    value: unknown,
    { req, previousValue }: Parameters<NonNullable<TextField['validate']>>[1],
  ): Promise<string | true> {
    const [keys, held] = [[value || []].flat(), [previousValue ?? []].flat()]
    if (keys.length === 0) return Boolean(own.hasMany) || `${label} is required`
    if (Array.isArray(value) !== Boolean(own.hasMany)) return `Please choose from the ${list}`
    const rows = await optionRows(req, list)
    const usable = rows.filter(({ key, published }) => published || held.includes(key))
    const wrong = keys.find((key) => !usable.some((row) => row.key === key))
    if (wrong === undefined) return true
    const draft = rows.find(({ key }) => key === wrong)
    return draft
      ? `The ${noun} ${draft.name} is a draft. Publish it first.`
      : `There is no ${noun} ${JSON.stringify(wrong)}. Please choose from the list.`
  }
  return {
    name,
    type: 'text',
    required: !own.hasMany,
    validate,
    ...own,
    admin: { ...own.admin, components: { ...components, ...own.admin?.components } },
  } as TextField
}

/** Lets staff and programs write a name for its key in these fields. */
export function acceptNames(fields: Record<string, OptionList>): CollectionBeforeOperationHook {
  return acceptLabels(Object.keys(fields), async (req, field) =>
    namesOf(await optionRows(req, fields[field] as OptionList)),
  )
}
