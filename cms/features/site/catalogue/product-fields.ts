import type { Field, GroupField } from 'payload'
import type { Range } from '../../../domain/values/range.ts'
import { amountField } from '../../platform/cms-fields/amount-field.ts'
import { lineField, paragraphField } from '../../platform/cms-fields/text-field.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'
import { taxCodeField } from './tax-code-field.ts'

/** What a package and an add-on have in common. */
export function productFields(): Field[] {
  return [
    lineField({ name: 'name', label: 'Name', max: 60 }),
    paragraphField({ name: 'description', label: 'Description', max: 200 }),
    amountField({
      name: 'price',
      label: 'Price',
      // In most currencies Stripe takes no payment under 50 cents.
      range: [50, 1_000_000],
      help: "In the shop's currency, from 0.50 to 10,000. Existing orders keep the price they had.",
    }),
    {
      name: 'active',
      label: 'On sale',
      type: 'checkbox',
      defaultValue: true,
      admin: {
        position: 'sidebar',
        description: 'Untick to stop selling it. Check the FAQs and pages that mention it.',
        components: { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' },
      },
    },
    taxCodeField(),
  ]
}

interface RangeOptions {
  name: string
  label: string
  most: number
  /** Makes the range apply, and show, only to some documents. */
  only?: (data: Record<string, unknown>) => boolean
}

export function rangeField({ name, label, most, only }: RangeOptions): GroupField {
  const end = { range: [1, most] as [number, number], optional: Boolean(only) }
  return {
    name,
    label,
    type: 'group',
    admin: { condition: only, hideGutter: true, disableListColumn: true },
    validate(value) {
      const { min, max } = (value ?? {}) as Partial<Range>
      if (!min || !max) return `${label} needs both a From and a To`
      return min <= max || `${label}: From must not be more than To`
    },
    fields: [
      {
        type: 'row',
        fields: [
          wholeNumberField({ name: 'min', label: 'From', ...end }),
          wholeNumberField({ name: 'max', label: 'To', ...end }),
        ],
      },
    ],
  }
}
