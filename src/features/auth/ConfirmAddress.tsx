import { type ReactElement, useEffect, useState } from 'react'
import * as z from 'zod/mini'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { givenPassword, type LoginResponse } from '../../../cms/domain/accounts/account.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { Panel, TextButton, Waiting } from '../../ui/login/Panel.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { ForgotPassword } from './ForgotPassword.tsx'
import { goOn, type OpenedLink } from './visit.ts'

const schema = z.object({ password: givenPassword })

/** Gives false if the address is confirmed but nobody was logged in. */
async function confirm(
  { token, next }: Pick<OpenedLink, 'token' | 'next'>,
  password?: string,
): Promise<boolean> {
  const response = await http.post<LoginResponse | object>(`/api/users/verify/${token}`, {
    password,
  })
  if ('user' in response) goOn(response, next, 'Your email is confirmed')
  return 'user' in response
}

/** The browser that signed up goes straight on. Any other gives the password first. */
export function ConfirmAddress({ link }: { link: OpenedLink }): ReactElement {
  const { email, next, token, sameBrowser } = link
  const [screen, setScreen] = useState<'wait' | 'ask' | 'forgot' | 'done'>(
    sameBrowser ? 'wait' : 'ask',
  )
  const form = useApiForm(schema, { password: '' }, async ({ password }) => {
    await confirm(link, password)
  })

  useEffect(() => {
    if (!sameBrowser) return
    confirm({ token, next }).then(
      (isLoggedIn) => isLoggedIn || setScreen('ask'),
      () => setScreen('ask'),
    )
  }, [sameBrowser, token, next])

  function confirmOnly(): void {
    confirm(link).then(
      () => setScreen('done'),
      (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
    )
  }

  if (screen === 'wait') return <Waiting label="Confirming your email" />
  if (screen === 'done') {
    return (
      <Panel
        title="Your email is confirmed"
        intro="You can close this page and carry on where you signed up."
      />
    )
  }
  if (screen === 'forgot') {
    return (
      <ForgotPassword
        email={email}
        next={next}
        onEmail={() => undefined}
        onBack={() => setScreen('ask')}
      />
    )
  }
  return (
    <Panel
      title="Confirm your email"
      intro={`Enter the password that you chose for ${readableAddress(email)}, and we will take you to where you left off.`}
    >
      <Form form={form} action="Confirm and Continue">
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordField label="Password" autoFocus {...form.field('password')} />
      </Form>
      <div className="-mt-3 grid justify-items-start">
        <TextButton onClick={confirmOnly}>
          Just confirm, I will carry on where I signed up
        </TextButton>
        <TextButton onClick={() => setScreen('forgot')}>Forgot password?</TextButton>
      </div>
    </Panel>
  )
}
