import type { Field, FieldHook, PayloadRequest, TextField } from 'payload'
import { MAX_CODE_LENGTH, tidyCode } from '../../../domain/catalogue/discount-code.ts'
import { addDays } from '../../../domain/values/plain-days.ts'
import type { Discount } from '../../../payload-types.ts'
import { amountField } from '../../platform/cms-fields/amount-field.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'
import { findDiscount, seasonOf } from './judge-code.ts'
import { countUses } from './uses.ts'

const VIEWS = '/features/payments/discounts/DiscountViews.tsx'
const INPUTS = '/features/payments/discounts/DiscountInputs.tsx'

interface Checking {
  req: PayloadRequest
  id?: string | number
  siblingData: Partial<Discount>
}

async function checkCode(code: unknown, { req, id }: Checking): Promise<string | true> {
  if (typeof code !== 'string' || !tidyCode(code)) return 'Code is required'
  const tidy = tidyCode(code)
  if (tidy.length > MAX_CODE_LENGTH) return `A code can have up to ${MAX_CODE_LENGTH} characters`
  if (!/^[\p{L}\p{M}\p{N}_.-]+$/u.test(tidy))
    return 'A code can have letters, digits, dashes, dots and underscores'
  const holder = await findDiscount(req, { code: { equals: tidy } })
  return !holder || holder.id === id || `There is already a code ${tidy}`
}

function checkPercent(percent: unknown, { siblingData }: Checking): string | true {
  const hasAmount = siblingData.amountOff != null
  if (percent == null) return hasAmount || 'Give either a percentage or an amount off'
  if (hasAmount) return 'Give a percentage or an amount off, not both'
  return (
    (typeof percent === 'number' && percent >= 1 && percent <= 100) ||
    'Percent off must be from 1 to 100'
  )
}

function isDay(day: unknown): day is string {
  return (
    /^\d{4}-\d\d-\d\d$/.test(`${day}`) &&
    !isNaN(Date.parse(`${day}`)) &&
    addDays(`${day}`, 0) === day
  )
}

function dayField(name: 'startsOn' | 'endsOn', label: string, description: string): TextField {
  return {
    name,
    label,
    type: 'text',
    validate(day: unknown, { siblingData: { startsOn } }: Checking) {
      if (!day) return true
      if (!isDay(day)) return `${label} must be a day such as 2027-02-14`
      return day >= (startsOn ?? '') || 'The last day must not be before the first'
    },
    admin: {
      description,
      disableListFilter: true,
      components: { Field: `${INPUTS}#DayField`, Cell: `${VIEWS}#DayCell` },
    },
  }
}

const readUsage: FieldHook<Discount> = async ({ req, siblingData }) =>
  siblingData.id && {
    ...(await countUses(req, siblingData.id)),
    season: await seasonOf(req, siblingData),
  }

export const discountFields: Field[] = [
  {
    name: 'code',
    label: 'Code',
    type: 'text',
    required: true,
    unique: true,
    hooks: {
      beforeValidate: [({ value }) => (typeof value === 'string' ? tidyCode(value) : value)],
    },
    validate: checkCode,
    admin: {
      description:
        'What customers type, such as SPRING20. Capitals and spaces make no difference. For a private code, choose one that is hard to guess.',
    },
  },
  {
    name: 'percentOff',
    label: 'Percent off',
    type: 'number',
    validate: checkPercent,
    admin: { description: 'Of the whole order, add-ons too. 100 makes it free.' },
  },
  amountField({
    name: 'amountOff',
    label: 'Amount off',
    range: [1, 1_000_000],
    optional: true,
    help: 'In place of a percentage. What the order does not use up is lost.',
  }),
  {
    type: 'row',
    fields: [
      dayField('startsOn', 'First day', "In the shop's time zone. Left empty, it starts at once."),
      dayField('endsOn', 'Last day', 'It works all through this day. Left empty, it never ends.'),
    ],
  },
  wholeNumberField({
    name: 'maxUses',
    label: 'Number of uses',
    range: [1, 1_000_000],
    optional: true,
    help: 'By all customers together. A refund gives no use back. Left empty, there is no limit.',
  }),
  {
    name: 'packages',
    label: 'Only for these packages',
    type: 'relationship',
    relationTo: 'packages',
    hasMany: true,
    admin: { allowCreate: false, allowEdit: false, description: 'Left empty, it is for all.' },
  },
  {
    name: 'firstOrderOnly',
    label: 'First order only',
    type: 'checkbox',
    defaultValue: false,
    admin: {
      description: 'For an account that has no paid order, cancelled ones apart.',
      components: { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' },
    },
  },
  {
    name: 'active',
    label: 'Offered',
    type: 'checkbox',
    defaultValue: true,
    admin: {
      position: 'sidebar',
      description: 'Untick to stop it at once. Paid orders keep their discount.',
      components: { Cell: `${VIEWS}#StateCell` },
    },
  },
  {
    name: 'size',
    label: 'Takes off',
    type: 'ui',
    admin: { components: { Cell: `${VIEWS}#SizeCell` } },
  },
  {
    name: 'uses',
    label: 'Uses',
    type: 'json',
    virtual: true,
    hooks: { afterRead: [readUsage] },
    typescriptSchema: [() => ({ tsType: `import('./domain/catalogue/discount.ts').DiscountUses` })],
    admin: {
      position: 'sidebar',
      disableListFilter: true,
      components: { Field: `${INPUTS}#UsesPanel`, Cell: `${VIEWS}#UsesCell` },
    },
  },
]
