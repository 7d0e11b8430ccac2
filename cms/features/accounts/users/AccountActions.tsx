'use client'

import {
  Button,
  ConfirmationModal,
  toast,
  useAuth,
  useDocumentInfo,
  useModal,
} from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { http } from '../../../browser/http.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import { customerPath } from '../../../domain/desks/customer-page.ts'
import type { User } from '../../../payload-types.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

const RESET_MODAL = 'reset-mfa'
const look = { buttonStyle: 'secondary', margin: false } as const

async function ask(path: string, body: object = {}): Promise<void> {
  await http
    .post<{ message: string }>(`/api/users/${path}`, body)
    .then(({ message }) => toast.success(message), toastFailure)
}

/** What can be done for an account besides editing its fields. */
export function AccountActions(): ReactNode {
  const { user } = useAuth()
  const { id, data } = useDocumentInfo()
  const { openModal } = useModal()
  if (!id || !data) return null

  if (id === user?.id) {
    return (
      <p className="field-type">
        Change your password, email, authenticator and recovery codes on{' '}
        <a href="/account">your account page</a>.
      </p>
    )
  }
  const { email, confirmed, role } = data as User
  const ownPage = (
    <Button {...look} el="anchor" url={customerPath(String(id))}>
      Orders and messages
    </Button>
  )
  if (!confirmed) {
    return (
      <div className="field-type button-row">
        {ownPage}
        <Button {...look} onClick={() => void ask('resend-confirmation', { email })}>
          Send the link again
        </Button>
      </div>
    )
  }
  return (
    <div className="field-type button-row">
      {ownPage}
      <Button {...look} onClick={() => void ask('forgot-password', { email })}>
        Mail a password reset link
      </Button>
      <Button {...look} onClick={() => void ask('unlock', { email })}>
        Unlock after wrong passwords
      </Button>
      {isStaffRole(role) && (
        <Button {...look} onClick={() => openModal(RESET_MODAL)}>
          Reset two-step login
        </Button>
      )}
      <ConfirmationModal
        modalSlug={RESET_MODAL}
        heading="Reset two-step login?"
        body={`For a lost phone. Make sure that it is really ${email} who asks: whoever has their password can then set up a new authenticator.`}
        confirmLabel="Reset"
        onConfirm={() => ask(`${id}/reset-mfa`)}
      />
    </div>
  )
}
