import type { TextField, TextFieldSingleValidation } from 'payload'
import { type PageKind, pathOf } from '../../../domain/site/page-paths.ts'
import { countCharacters } from '../../../domain/values/text.ts'
import { addressProblem } from './address-problem.ts'
import { SLUG_LIMIT, slugFrom } from './to-slug.ts'

const titleIn = (data: unknown): unknown => (data as { title?: unknown } | undefined)?.title

export function slugField(kind: PageKind): TextField {
  const validate: TextFieldSingleValidation = async (value, { siblingData, id, req }) => {
    const slug = slugFrom(value, titleIn(siblingData))
    // A missing title is refused by its own field.
    if (!slug) return titleIn(siblingData) ? 'Type an address with a letter or a digit.' : true
    if (countCharacters(slug) > SLUG_LIMIT)
      return `Address must be less than ${SLUG_LIMIT} characters`
    const problem = await addressProblem(req, pathOf(kind, slug), id)
    return problem ? `${problem} Choose another address.` : true
  }
  return {
    name: 'slug',
    label: 'Address',
    type: 'text',
    index: true,
    admin: {
      position: 'sidebar',
      description: `“our-story” puts it at ${pathOf(kind, 'our-story')}. Left empty, it is made from the title. If you change it, old links keep working. Up to ${SLUG_LIMIT} characters.`,
    },
    hooks: {
      beforeValidate: [
        ({ value, siblingData, originalDoc }) =>
          slugFrom(value, titleIn(siblingData) ?? titleIn(originalDoc)) || (value as unknown),
      ],
    },
    validate,
  }
}
