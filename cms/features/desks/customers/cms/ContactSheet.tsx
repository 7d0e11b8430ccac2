'use client'

import { Button, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useEffect } from 'react'
import { http } from '../../../../browser/http.ts'
import { useQuery } from '../../../../browser/use-query.ts'
import type { ContactSheet as Sheet } from '../../../../domain/desks/customer-page.ts'
import { formatMoment } from '../../../../domain/values/moment.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { toastFailure } from '../../../platform/cms-look/toast-failure.ts'
import { Answer } from './Answer.tsx'
import { AnswerForm } from './AnswerForm.tsx'
import { AnsweredState } from './Entries.tsx'
import { Sender } from './Sender.tsx'
import '../../../platform/cms-look/ticket.css'
import './customers.css'

const look = { buttonStyle: 'secondary', size: 'small', margin: false } as const

/** A contact message's page in the CMS. */
export function ContactSheet(): ReactNode {
  const { id } = useDocumentInfo()
  const path = `/api/contact-messages/${id}`
  const { data, failed, reload } = useQuery<Sheet>(`${path}/sheet`)
  const sheet = data?.id === id ? data : undefined
  useEffect(() => {
    const states = sheet?.answers.map(({ mail }) => mail?.status) ?? []
    if (!states.includes('queued') && !states.includes('retrying')) return
    const timer = setTimeout(reload, states.includes('queued') ? 1000 : 10_000)
    return () => clearTimeout(timer)
  }, [sheet, reload])

  const failure = failed && <LoadFailed what="the message" onRetry={reload} />
  if (!sheet) return failure || <p>Loading the message…</p>
  const { subject, email, phone, message, createdAt, answered, answers, timeZone } = sheet
  const act = (request: Promise<unknown>): void => void request.catch(toastFailure).finally(reload)

  return (
    <div className="ticket desk-sheet">
      <header>
        <h2>{subject}</h2>
        <AnsweredState answered={answered} />
        <Button {...look} onClick={() => act(http.patch(path, { answered: !answered }))}>
          {answered ? 'Mark unanswered' : 'Mark answered'}
        </Button>
      </header>
      {failure}
      <section className="ticket-card desk-stack" aria-label="Message and answers">
        <small>
          {formatMoment(createdAt, timeZone)} · {readableAddress(email)} · <bdi>{phone}</bdi>
        </small>
        <p className="desk-words">{message}</p>
        <div className="desk-stack" aria-live="polite">
          {answers.map((answer) => (
            <Answer key={answer.id} answer={answer} timeZone={timeZone}>
              {answer.mail?.status === 'failed' && (
                <Button
                  {...look}
                  onClick={() => act(http.post(`${path}/answers`, { text: answer.text }))}
                >
                  Send it again
                </Button>
              )}
            </Answer>
          ))}
        </div>
        <AnswerForm key={sheet.id} sheet={sheet} reload={reload} />
      </section>
      <Sender sheet={sheet} />
    </div>
  )
}
