import type { Field } from 'payload'
import { selectOptions } from '../../platform/cms-fields/menu.ts'
import { HIDDEN } from './money-record.ts'

export function choice(name: string, labels: Record<string, string>): Field {
  return { name, type: 'select', required: true, index: true, options: selectOptions(labels) }
}

export function shownIfSet(name: string, label: string, unique = false): Field {
  return {
    name,
    label,
    type: 'text',
    unique,
    admin: { condition: (record) => Boolean(record[name]) },
  }
}

export function cents(name: string): Field {
  return { name, type: 'number', required: true, defaultValue: 0, admin: HIDDEN }
}

export const checkoutField: Field = {
  name: 'checkout',
  type: 'relationship',
  relationTo: 'checkouts',
  required: true,
  index: true,
  admin: HIDDEN,
}
