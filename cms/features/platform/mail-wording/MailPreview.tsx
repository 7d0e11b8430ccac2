'use client'

import { Button, toast, useDocumentInfo, useFormFields } from '@payloadcms/ui'
import { type ReactNode, useEffect, useState } from 'react'
import { errorMessage, http } from '../../../browser/http.ts'
import { toastFailure } from '../cms-look/toast-failure.ts'

const PAUSE_MS = 300

export interface PreviewedMail {
  from: string
  subject: string
  html: string
}

/** The mail as a customer would get it, with the form's words, saved or not. */
export function MailPreview(): ReactNode {
  const mail: unknown = useDocumentInfo().data?.mail
  const subject = useFormFields(([fields]) => fields.subject?.value)
  const opening = useFormFields(([fields]) => fields.opening?.value)
  const [shown, setShown] = useState<PreviewedMail>()
  const [problem, setProblem] = useState('')

  useEffect(() => {
    const overtaken = new AbortController()
    const { signal } = overtaken
    const timer = setTimeout(() => {
      http
        .post<PreviewedMail>('/api/mail-wordings/preview', { mail, subject, opening }, { signal })
        .then(
          (preview) => {
            setShown(preview)
            setProblem('')
          },
          (error: unknown) => signal.aborted || setProblem(errorMessage(error)),
        )
    }, PAUSE_MS)
    return () => {
      clearTimeout(timer)
      overtaken.abort()
    }
  }, [mail, subject, opening])

  function sendTest(): void {
    http
      .post<{ message: string }>('/api/mail-wordings/test', { mail, subject, opening })
      .then(({ message }) => toast.success(message), toastFailure)
  }

  return (
    <section className="mail-preview" aria-label="Preview">
      <header>
        <h3>Preview, with a made-up order</h3>
        <Button buttonStyle="secondary" margin={false} onClick={sendTest}>
          Send me a test
        </Button>
      </header>
      {problem && (
        <p role="alert" className="load-failed">
          {problem}
        </p>
      )}
      {shown && (
        <div className="mail-preview-letter" data-outdated={problem ? '' : undefined}>
          <p>
            <b dir="auto">{shown.subject}</b>
            From {shown.from}
          </p>
          <iframe
            title="The mail"
            sandbox="allow-same-origin"
            srcDoc={shown.html}
            onLoad={({ currentTarget: frame }) => {
              const letter = frame.contentDocument?.body
              if (letter) frame.style.height = `${letter.offsetHeight}px`
              // Its links would lead the frame away, such as to an order that does not exist.
              letter?.querySelectorAll('a').forEach((link) => link.removeAttribute('href'))
            }}
          />
        </div>
      )}
    </section>
  )
}
