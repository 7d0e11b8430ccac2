import type { EmailField } from 'payload'
import { emailAddress } from '../../../domain/values/email-address.ts'

/** The shop's own rule for an address, in place of Payload's, which refuses domains of other scripts. */
export const emailField: Pick<EmailField, 'type' | 'hooks' | 'validate'> = {
  type: 'email',
  hooks: {
    beforeValidate: [
      ({ value }: { value?: unknown }) => emailAddress.safeParse(value).data ?? value,
    ],
  },
  validate: (value) => emailAddress.safeParse(value).error?.issues[0]?.message ?? true,
}
