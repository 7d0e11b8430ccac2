import type { ArrayField, Field, GroupField, UIField } from 'payload'
import {
  lineField,
  paragraphField,
  type TextOptions,
} from '../../platform/cms-fields/text-field.ts'
import { checkReferences } from './read-references.ts'

/** Text for a page, in which references such as `{{premium price}}` are filled in. */
export const copyLine = (options: TextOptions): Field =>
  lineField({ ...options, check: checkReferences })

export const copyParagraph = (options: TextOptions): Field =>
  paragraphField({ ...options, check: checkReferences })

export const referenceList: UIField = {
  name: 'referenceList',
  type: 'ui',
  admin: {
    position: 'sidebar',
    disableListColumn: true,
    components: { Field: '/features/site/copy/ReferenceList.tsx#ReferenceList' },
  },
}

export function searchDescription(): Field {
  return copyParagraph({
    name: 'description',
    label: 'Description for search engines',
    max: 200,
    help: 'Shown in search results and link previews, not on the page.',
  })
}

export function openingFields(): Field[] {
  return [
    copyLine({ name: 'heading', label: 'Heading', max: 100 }),
    copyParagraph({ name: 'intro', label: 'Introduction', max: 400 }),
  ]
}

export function titledFields(title = 'Title', text = 'Text'): Field[] {
  return [
    copyLine({ name: 'title', label: title, max: 100 }),
    copyParagraph({ name: 'text', label: text, max: 600 }),
  ]
}

export function titledSection(name: string, label: string): GroupField {
  return { name, label, type: 'group', fields: titledFields() }
}

interface ListOptions {
  name: string
  label: string
  singular: string
  rows: [min: number, max: number]
  help?: string
  fields?: Field[]
}

export function titledList({ name, label, singular, rows, help, fields }: ListOptions): ArrayField {
  const [minRows, maxRows] = rows
  return {
    name,
    label,
    labels: { singular, plural: label },
    type: 'array',
    required: minRows > 0,
    minRows,
    maxRows,
    admin: { description: help },
    fields: fields ?? titledFields(),
  }
}
