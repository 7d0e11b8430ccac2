import type { ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { ACCOUNT_LIMITS, signUpSchema } from '../../../cms/domain/accounts/account.ts'
import { draftToSend } from '../../client/stored-draft.ts'
import { Form } from '../../ui/Form.tsx'
import { TextButton } from '../../ui/login/Panel.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import type { Credentials } from './CheckInbox.tsx'
import { EmailField, type EntranceProps } from './EmailField.tsx'
import { TermsNote } from './TermsNote.tsx'

interface Props extends EntranceProps {
  fullName: string
  onFullName: (fullName: string) => void
  onSignedUp: (credentials: Credentials) => void
  onForgot: () => void
}

export function SignUpForm(props: Props): ReactElement {
  const { email, onEmail, fullName, onFullName, next, onSignedUp, onForgot } = props
  const form = useApiForm(signUpSchema, { fullName, email, password: '' }, async (values) => {
    const draft = draftToSend()
    await http.post('/api/users', { ...values, next, draft })
    onFullName(values.fullName)
    onSignedUp({ email: values.email, password: values.password })
  })
  return (
    <>
      <Form form={form} action="Sign Up">
        <TextField label="Full Name" autoComplete="name" {...form.field('fullName')} />
        <EmailField onEmail={onEmail} {...form.field('email')} />
        <PasswordField
          label="Password"
          autoComplete="new-password"
          placeholder={`At least ${ACCOUNT_LIMITS.passwordMin} characters`}
          {...form.field('password')}
        />
      </Form>
      {form.refusal === 'address_taken' && (
        <TextButton onClick={onForgot}>Forgot password?</TextButton>
      )}
      <TermsNote lead="By signing up" />
    </>
  )
}
