import type { ReactElement } from 'react'
import { loginSchema } from '../../../cms/domain/accounts/account.ts'
import { Form } from '../../ui/Form.tsx'
import { TextButton } from '../../ui/login/Panel.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { logIn, resendConfirmation } from './api.ts'
import { EmailField, type EntranceProps } from './EmailField.tsx'

export function LoginForm({
  email,
  onEmail,
  onForgot,
  onCode,
}: EntranceProps & { onForgot: () => void; onCode: () => void }): ReactElement {
  const form = useApiForm(loginSchema, { email, password: '' }, logIn)
  return (
    <>
      <Form form={form} action="Login">
        <EmailField onEmail={onEmail} {...form.field('email')} />
        <PasswordField label="Password" {...form.field('password')} />
      </Form>
      {form.problem && form.refusal !== 'unconfirmed' && (
        <p className="mt-2 text-sm text-muted">
          If you ordered with a mailed code, you may have no password. We can mail you a new code.
        </p>
      )}
      <div className="flex flex-wrap justify-between gap-x-6">
        <TextButton onClick={onForgot}>Forgot password?</TextButton>
        <TextButton onClick={onCode}>Email me a code</TextButton>
        {form.refusal === 'unconfirmed' && (
          <TextButton onClick={() => resendConfirmation(email)}>Resend confirmation</TextButton>
        )}
      </div>
    </>
  )
}
