import type { Field } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { staff } from '../../../access/rules.ts'

/**
 * The id of the artist who uploaded a file, until staff publish it with their profile. It is no
 * relationship, because deleting the artist would empty that and so make the file public.
 */
export const waitingForField: Field = {
  name: 'waitingFor',
  type: 'text',
  index: true,
  access: { ...serverWrittenField, read: staff },
  admin: { disabled: true },
}
