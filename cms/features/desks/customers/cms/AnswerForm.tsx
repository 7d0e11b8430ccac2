import { type ReactNode, useState } from 'react'
import { http, type HttpError, isStale } from '../../../../browser/http.ts'
import { type Unsaved, unsavedWords } from '../../../../browser/unsaved-words.ts'
import type { ContactSheet } from '../../../../domain/desks/customer-page.ts'
import { ANSWER_MAX } from '../../../../domain/site/contact-message.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import { Subform } from '../../../platform/cms-look/Subform.tsx'

/** The words remember what the page showed when they were begun, however often it is read since. */
export function AnswerForm({
  sheet,
  reload,
}: {
  sheet: ContactSheet
  reload: () => void
}): ReactNode {
  const { id, email, answers, answered } = sheet
  const [kept] = useState(() => unsavedWords(`answer ${id}`))
  const [edit, setEdit] = useState<Unsaved | null>(() => kept.read() ?? null)
  const text = String(edit?.values.text ?? '')
  const seen = edit?.seen ?? { answers: answers.length, answered }

  function change(next: Unsaved | null): void {
    kept.write(next)
    setEdit(next)
  }

  async function send(): Promise<void> {
    try {
      await http.post(`/api/contact-messages/${id}/answers`, { text, seen })
      change(null)
    } catch (error) {
      if (isStale(error)) {
        const now = (error as HttpError).problems.map(({ field, current }) => [field, current])
        change({ values: { text }, seen: { ...seen, ...Object.fromEntries(now) } })
      }
      throw error
    } finally {
      reload()
    }
  }

  return (
    <Subform label="Send the answer" onSubmit={send}>
      <label>
        {answers.length > 0 ? 'Another answer' : 'Your answer'}
        <textarea
          rows={7}
          dir="auto"
          value={text}
          onChange={({ target: { value } }) =>
            change(value ? { values: { text: value }, seen } : null)
          }
        />
        <small>
          {`${edit ? 'Not sent yet. ' : ''}It is mailed to ${readableAddress(email)} in the shop’s name. Up to ${ANSWER_MAX.toLocaleString('en-US')} characters.`}
        </small>
      </label>
    </Subform>
  )
}
