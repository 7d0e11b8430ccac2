'use client'

import { Button, ConfirmationModal, toast, useDocumentInfo, useModal } from '@payloadcms/ui'
import { useRouter } from 'next/navigation.js'
import type { ReactNode } from 'react'
import { http } from '../../../browser/http.ts'
import type { Mail } from '../../../payload-types.ts'
import { toastFailure } from '../cms-look/toast-failure.ts'

const MODAL = 'send-mail-again'

function Confirmed(props: { label: string; warning: string; path: string }): ReactNode {
  const { openModal } = useModal()
  const router = useRouter()

  async function send(): Promise<void> {
    await http
      .post<{ message: string }>(props.path, {})
      .then(({ message }) => toast.success(message), toastFailure)
    router.refresh()
  }

  return (
    <div className="field-type button-row">
      <Button buttonStyle="secondary" margin={false} onClick={() => openModal(MODAL)}>
        {props.label}
      </Button>
      <ConfirmationModal
        modalSlug={MODAL}
        heading={`${props.label}?`}
        body={props.warning}
        confirmLabel="Send"
        onConfirm={send}
      />
    </div>
  )
}

/** On a mail's own page. */
export function SendAgain(): ReactNode {
  const mail = useDocumentInfo().data as Mail | undefined
  if (mail?.status !== 'failed') return null
  return (
    <Confirmed
      label="Send again"
      warning={`It goes to ${mail.to} as it was first written, whatever has happened since.`}
      path={`/api/mails/${mail.id}/send-again`}
    />
  )
}

/** Above the mail log, for the morning after an outage. */
export function SendAllAgain(): ReactNode {
  return (
    <Confirmed
      label="Send failed mail again"
      warning="Every mail of the last 7 days that could not be sent goes as it was first written, whatever has happened since."
      path="/api/mails/send-again"
    />
  )
}
