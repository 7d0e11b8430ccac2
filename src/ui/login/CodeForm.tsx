import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { recoveryCode, totpCode } from '../../../cms/domain/accounts/account.ts'
import { Form } from '../Form.tsx'
import { TextField } from '../TextField.tsx'
import { useApiForm } from '../use-api-form.ts'

const KINDS = {
  app: {
    url: '/api/mfa/verify',
    schema: z.object({ code: totpCode }),
    input: { label: 'Verification code', inputMode: 'numeric', autoComplete: 'one-time-code' },
  },
  recovery: {
    url: '/api/mfa/recover',
    schema: z.object({ code: recoveryCode }),
    input: { label: 'Recovery code', autoCapitalize: 'characters', autoComplete: 'off' },
  },
} as const

interface Props {
  kind: keyof typeof KINDS
  autoFocus?: boolean
  /** Gets recovery codes if this code completed an enrolment. */
  onPassed: (recoveryCodes?: string[]) => Promise<unknown>
}

export function CodeForm({ kind, autoFocus, onPassed }: Props): ReactElement {
  const { url, schema, input } = KINDS[kind]
  const form = useApiForm(schema, { code: '' }, async (body) => {
    await onPassed((await http.post<{ recoveryCodes?: string[] }>(url, body)).recoveryCodes)
  })
  return (
    <Form form={form} action="Verify">
      <TextField
        className="[&_input]:font-mono [&_input]:text-xl [&_input]:tracking-widest"
        autoFocus={autoFocus}
        {...input}
        {...form.field('code')}
      />
    </Form>
  )
}
