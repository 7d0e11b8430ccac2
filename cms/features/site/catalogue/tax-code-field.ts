import type { TextField } from 'payload'
import { BAD_TAX_CODE, isTaxCode, tidyTaxCode } from '../../../domain/catalogue/tax-codes.ts'

/** Empty means the usual code for its kind: see `taxCodeOf`. */
export function taxCodeField(): TextField {
  return {
    name: 'taxCode',
    label: 'Taxed as',
    type: 'text',
    hooks: {
      beforeValidate: [
        ({ value }) => (typeof value === 'string' ? tidyTaxCode(value) || null : value),
      ],
    },
    validate: (code: string | null | undefined) =>
      !code || isTaxCode(tidyTaxCode(String(code))) || BAD_TAX_CODE,
    admin: {
      position: 'sidebar',
      description:
        'It matters only while tax is switched on, under Tax. Ask your accountant if you are unsure.',
      disableListColumn: true,
      disableListFilter: true,
      components: { Field: '/features/site/catalogue/TaxCodeField.tsx#TaxCodeField' },
    },
  }
}
