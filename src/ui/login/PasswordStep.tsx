import { useStore } from '@nanostores/react'
import type { ReactElement, ReactNode } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { loginSchema } from '../../../cms/domain/accounts/account.ts'
import { $session } from '../../client/session.ts'
import { Form } from '../Form.tsx'
import { PasswordField } from '../PasswordField.tsx'
import { useApiForm } from '../use-api-form.ts'
import { Panel } from './Panel.tsx'

interface Props {
  onLoggedIn: () => void
  children: ReactNode
}

/** For staff who came in with a mailed code: only a login by password can go on to TOTP. */
export function PasswordStep({ onLoggedIn, children }: Props): ReactElement {
  const email = useStore($session).user?.email ?? ''
  const form = useApiForm(loginSchema, { email, password: '' }, async (credentials) => {
    await http.post('/api/users/login', credentials)
    onLoggedIn()
  })
  return (
    <Panel
      title="Enter your password"
      intro="This is a staff account, and a mailed code does not open it. It needs your password and then your authenticator."
    >
      <Form form={form} action="Login">
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField label="Password" autoFocus {...form.field('password')} />
      </Form>
      <div className="flex flex-wrap items-center justify-between gap-x-6">
        <a className="link flex min-h-11 items-center text-[0.9375rem]" href="/auth?mode=forgot">
          Set a new password
        </a>
        {children}
      </div>
    </Panel>
  )
}
