import type { NumberField } from 'payload'
import { formatPrice } from '../../../domain/values/money.ts'

interface Options {
  name: string
  label: string
  /** In cents. */
  range: [number, number]
  optional?: boolean
  help: string
}

/** Typed and listed in the shop's currency, and stored in cents. A filter would ask for cents. */
export function amountField({ name, label, range, optional, help }: Options): NumberField {
  const [min, max] = range
  return {
    name,
    label,
    type: 'number',
    required: !optional,
    custom: { isAmount: true },
    validate: (cents: number | null | undefined) =>
      (cents == null ? optional : Number.isInteger(cents) && cents >= min && cents <= max) ||
      `${label} must be an amount from ${formatPrice(min)} to ${formatPrice(max)}`,
    admin: {
      description: help,
      disableListFilter: true,
      components: {
        Field: '/features/platform/cms-fields/AmountField.tsx#AmountField',
        Cell: '/features/platform/cms-fields/MoneyCell.tsx#MoneyCell',
      },
    },
  }
}
