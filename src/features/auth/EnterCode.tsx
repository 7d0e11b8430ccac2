import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { LoginResponse } from '../../../cms/domain/accounts/account.ts'
import { CODE_MINUTES, mailedCode } from '../../../cms/domain/accounts/mailed-code.ts'
import { meantAddress } from '../../../cms/domain/values/mistyped-address.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { setSession } from '../../client/session.ts'
import { goStraightOn } from '../../client/straight-on.ts'
import { Form } from '../../ui/Form.tsx'
import { MailedCodeField } from '../../ui/login/MailedCodeField.tsx'
import { Panel, TextButton } from '../../ui/login/Panel.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { askForCode, type AwaitedCode, forgetAwaitedCode } from './awaited-code.ts'

interface Props {
  awaited: AwaitedCode
  next: string | null
  isOrdering: boolean
  onSent: (awaited: AwaitedCode) => void
  onBack: () => void
}

const schema = z.object({ code: mailedCode })

export function EnterCode({ awaited, next, isOrdering, onSent, onBack }: Props): ReactElement {
  const { email, fullName } = awaited
  const [news, setNews] = useState<{ text: string; tone: 'success' | 'danger' }>()
  const [isMailing, setMailing] = useState(false)
  const form = useApiForm(schema, { code: '' }, async ({ code }) => {
    setNews(undefined)
    const body = { email, fullName, code }
    const { user, exp } = await http.post<LoginResponse>('/api/users/login-code/verify', body)
    forgetAwaitedCode()
    goStraightOn(next)
    setSession(user, exp)
  })
  const field = form.field('code')
  const meant = meantAddress(email)

  async function sendTo(address: string): Promise<void> {
    if (isMailing) return
    form.setFocus('code')
    setMailing(true)
    setNews(undefined)
    try {
      onSent(await askForCode({ email: address, fullName }))
      form.discard()
      setNews({ text: 'A new code is on its way.', tone: 'success' })
    } catch (error) {
      setNews({ text: errorMessage(error), tone: 'danger' })
    }
    setMailing(false)
  }

  return (
    <Panel
      title="Check your inbox"
      intro={
        <>
          A code is on its way to{' '}
          <b className="font-semibold wrap-anywhere text-ink">{readableAddress(email)}</b>. It works
          for {CODE_MINUTES} minutes, and this page waits while you fetch it.
        </>
      }
    >
      {meant && (
        <div className="notice notice-warning grid justify-items-start wrap-anywhere">
          <p>{`Did you mean ${meant}?`}</p>
          <TextButton onClick={() => void sendTo(meant)}>Yes, send the code there</TextButton>
        </div>
      )}
      <Form form={form} action={isOrdering ? 'Continue to Payment' : 'Continue'}>
        <MailedCodeField
          autoFocus
          hint="Not there in a minute? Look in your spam folder."
          {...field}
          onChange={(event) => {
            void field.onChange(event)
            if (!form.busy && mailedCode.safeParse(event.target.value).success) form.submit(event)
          }}
        />
        {news && (
          <p className={`notice notice-${news.tone}`} role="status">
            {news.text}
          </p>
        )}
      </Form>
      <div className="-mt-3 flex flex-wrap justify-between gap-x-6">
        <TextButton onClick={() => void sendTo(email)}>Send a new code</TextButton>
        <TextButton onClick={onBack}>Wrong address?</TextButton>
      </div>
    </Panel>
  )
}
