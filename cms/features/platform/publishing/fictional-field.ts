import type { CheckboxField } from 'payload'
import { serverWrittenField, whenRestoring } from '../../../access/ownership.ts'

/** Marks demo content. While any is public, every page says that it is invented. */
export const fictionalField: CheckboxField = {
  name: 'fictional',
  label: 'Fictional demo content',
  type: 'checkbox',
  defaultValue: false,
  access: { ...serverWrittenField, update: whenRestoring },
  admin: {
    position: 'sidebar',
    disableBulkEdit: true,
    condition: (data) => data.fictional === true,
  },
}
