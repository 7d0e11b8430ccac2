import { useStore } from '@nanostores/react'
import { type ReactElement, useEffect, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import type { Proof } from '../../../cms/domain/accounts/proof.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { $proofs } from '../../client/proofs.ts'
import { $session } from '../../client/session.ts'
import { Button } from '../Button.tsx'
import { PasswordField } from '../PasswordField.tsx'
import type { ApiForm } from '../use-api-form.ts'
import { MailedCodeField } from './MailedCodeField.tsx'
import { TextButton } from './Panel.tsx'

/** The defaults of a form that has a `ProofField`. */
export const NO_PROOF: Proof = { currentPassword: undefined, code: undefined }

interface Props {
  form: Pick<ApiForm<Proof>, 'field' | 'unregister'>
  passwordHint?: string
}

/** Asks for the current password, or for a mailed code from someone who has or remembers none. */
export function ProofField({ form, passwordHint }: Props): ReactElement {
  const email = useStore($session).user?.email ?? ''
  const proofs = useStore($proofs)
  const [prefersCode, setPrefersCode] = useState(false)
  const [mailing, setMailing] = useState<{ busy?: true; sent?: true; problem?: string }>({})
  const byCode = prefersCode || !proofs.password
  const { unregister } = form
  useEffect(() => unregister(byCode ? 'currentPassword' : 'code'), [byCode, unregister])

  function mailCode(): void {
    setPrefersCode(proofs.password)
    setMailing({ busy: true })
    http.post('/api/users/login-code', { email }).then(
      () => setMailing({ sent: true }),
      (error: unknown) => setMailing({ problem: errorMessage(error) }),
    )
  }

  if (!byCode) {
    return (
      <div>
        <PasswordField
          label="Current Password"
          hint={passwordHint}
          {...form.field('currentPassword')}
        />
        {proofs.code && <TextButton onClick={mailCode}>Email me a code instead</TextButton>}
      </div>
    )
  }
  return (
    <div className="grid gap-3 rounded-control bg-sand p-4">
      <p role="status" className="text-[0.9375rem] wrap-anywhere">
        {mailing.problem ??
          (mailing.sent
            ? `A code is on its way to ${readableAddress(email)}.`
            : 'To be sure that this is you, we need a fresh code.')}
      </p>
      <div className="flex flex-wrap items-center gap-x-5">
        <Button variant="secondary" size="sm" busy={mailing.busy} onClick={mailCode}>
          {mailing.sent ? 'Send a New Code' : 'Email Me a Code'}
        </Button>
        {proofs.password && (
          <TextButton onClick={() => setPrefersCode(false)}>Use my password</TextButton>
        )}
      </div>
      <MailedCodeField {...form.field('code')} />
    </div>
  )
}
