import type { ReactElement } from 'react'
import { currentPasswordSchema } from '../../../cms/domain/accounts/account.ts'
import { Form } from '../../ui/Form.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

interface Props {
  action: string
  variant?: 'danger'
  send: (body: { currentPassword: string }) => Promise<void>
}

/** Asks for the password before something that cannot be undone. */
export function PasswordCheck({ send, ...button }: Props): ReactElement {
  const form = useApiForm(currentPasswordSchema, { currentPassword: '' }, send)
  return (
    <Form form={form} {...button}>
      <PasswordField label="Current Password" {...form.field('currentPassword')} />
    </Form>
  )
}
