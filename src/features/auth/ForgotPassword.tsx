import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { addressSchema } from '../../../cms/domain/accounts/account.ts'
import { draftToSend } from '../../client/stored-draft.ts'
import { Form } from '../../ui/Form.tsx'
import { Panel, TextButton } from '../../ui/login/Panel.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { EmailField, type EntranceProps } from './EmailField.tsx'

export function ForgotPassword({
  email,
  onEmail,
  next,
  onBack,
}: EntranceProps & { onBack: () => void }): ReactElement {
  const [response, setResponse] = useState<{ message: string }>()
  const form = useApiForm(addressSchema, { email }, async (values) => {
    setResponse(undefined)
    setResponse(
      await http.post<{ message: string }>('/api/users/forgot-password', {
        ...values,
        next,
        draft: draftToSend(),
      }),
    )
  })
  return (
    <Panel
      title="Reset your password"
      intro="Tell us your address and we will mail you a link to set a new one."
    >
      <Form form={form} action="Send Reset Link">
        <EmailField autoFocus onEmail={onEmail} {...form.field('email')} />
        {response && (
          <p className="notice notice-success" role="status">
            {response.message}
          </p>
        )}
      </Form>
      <TextButton onClick={onBack}>Back to login</TextButton>
    </Panel>
  )
}
