import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { Form } from '../../ui/Form.tsx'
import { Panel, TextButton } from '../../ui/login/Panel.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { logIn, resendConfirmation } from './api.ts'

export interface Credentials {
  email: string
  password: string
}

interface Props {
  credentials: Credentials
  onBack: () => void
}

const NO_FIELDS = z.object({})

/** Someone who confirms on their phone carries on here with one click. */
export function CheckInbox({ credentials, onBack }: Props): ReactElement {
  const form = useApiForm(NO_FIELDS, {}, () => logIn(credentials))
  return (
    <Panel
      title="Check your inbox"
      intro={
        <>
          We sent a link to{' '}
          <b className="font-semibold text-ink">{readableAddress(credentials.email)}</b>. Open it on
          any device. If it is not there in a minute, look in your spam folder.
        </>
      }
    >
      <p className="notice notice-success" role="status">
        Account created! Check your email to confirm.
      </p>
      <Form form={form} action="I Have Opened the Link" variant="secondary" />
      <div className="-mt-3 flex flex-wrap justify-between gap-x-6">
        <TextButton onClick={() => resendConfirmation(credentials.email)}>
          Resend confirmation
        </TextButton>
        <TextButton onClick={onBack}>Wrong address?</TextButton>
      </div>
    </Panel>
  )
}
