'use client'

import { useDocumentInfo } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { ReferenceButtons } from '../cms-look/ReferenceButtons.tsx'
import { isWorded, MAIL_REFERENCES, rulesOf } from './worded-mails.ts'

export function MailReferences(): ReactNode {
  const mail: unknown = useDocumentInfo().data?.mail
  if (!isWorded(mail)) return null
  const { sentWhen, references, followsUp } = rulesOf(mail)
  return (
    <section className="references">
      <h4>Sent when</h4>
      <p>{sentWhen}.</p>
      <h4>References</h4>
      <p>Each is filled in for the customer. Click one to copy it.</p>
      <ReferenceButtons references={references.map((name) => [name, MAIL_REFERENCES[name]])} />
      {followsUp && (
        <>
          <h4>When it is not sent</h4>
          <p>
            Never after a memorial, a refund or a dispute, or to someone who has unsubscribed. A
            surprise keeps a neutral subject, and gets your opening only if that names no recipient,
            title or artist.
          </p>
        </>
      )}
      {!followsUp && references.includes('order number') && (
        <>
          <h4>When the shop keeps its own words</h4>
          <p>
            A surprise keeps a neutral subject, and gets your opening only if that names no
            recipient, title or artist. A quiet occasion, such as a memorial, keeps the shop’s calm
            words throughout.
          </p>
        </>
      )}
    </section>
  )
}
