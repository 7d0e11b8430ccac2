import type { ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { type LoginResponse, repeatedPasswordSchema } from '../../../cms/domain/accounts/account.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { WORKPLACES } from '../../../cms/domain/accounts/roles.ts'
import { Form } from '../../ui/Form.tsx'
import { Panel } from '../../ui/login/Panel.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { goOn, type OpenedLink } from './visit.ts'

/** For a forgotten password, and for the first one of someone who was invited. */
export function SetPassword({ link }: { link: OpenedLink }): ReactElement {
  const { token, email, next, type } = link
  const form = useApiForm(
    repeatedPasswordSchema,
    { password: '', repeated: '' },
    async ({ password }) => {
      const response = await http.post<LoginResponse>('/api/users/reset-password', {
        token,
        password,
      })
      goOn(
        response,
        type === 'invite' ? (WORKPLACES[response.user.role] ?? next) : next,
        'Your new password is set',
      )
    },
  )
  return (
    <Panel
      title="Set New Password"
      intro={
        type === 'invite'
          ? `Welcome. Choose a password for ${readableAddress(email)}.`
          : `For ${readableAddress(email)}. Every other device will be logged out.`
      }
    >
      <Form form={form} action="Update Password">
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField
          label="New Password"
          autoComplete="new-password"
          autoFocus
          {...form.field('password')}
        />
        <PasswordField
          label="Confirm Password"
          autoComplete="new-password"
          {...form.field('repeated')}
        />
      </Form>
    </Panel>
  )
}
