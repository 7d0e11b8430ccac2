import type { DateField } from 'payload'

interface Options {
  name: string
  label: string
  help?: string
}

/** An optional moment, stored in UTC, that staff read and type in the shop's time zone. */
export function shopTimeField({ name, label, help }: Options): DateField {
  return {
    name,
    label,
    type: 'date',
    admin: {
      description: help,
      components: {
        Field: '/features/platform/publishing/ShopTime.tsx#ShopTimeField',
        Cell: '/features/platform/publishing/ShopTime.tsx#ShopTimeCell',
      },
    },
  }
}
