'use client'

import { toast, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http, type HttpError, isStale } from '../../../../browser/http.ts'
import { type Unsaved, unsavedWords } from '../../../../browser/unsaved-words.ts'
import { useQuery } from '../../../../browser/use-query.ts'
import { NOTES_MAX } from '../../../../domain/orders/notes.ts'
import { LoadFailed } from '../../../platform/cms-look/LoadFailed.tsx'
import { Subform } from '../../../platform/cms-look/Subform.tsx'

interface Notes {
  id: string
  notes?: string | null
}

function Editor({ order, reload }: { order: Notes; reload: () => void }): ReactNode {
  const [kept] = useState(() => unsavedWords(`notes ${order.id}`))
  const [edit, setEdit] = useState<Unsaved | null>(() => kept.read() ?? null)
  // What was just saved stands in until the order has been read again.
  const [sent, setSent] = useState<{ over: Notes; notes: string }>()
  const saved = sent?.over === order ? sent.notes : (order.notes ?? '')
  const notes = String(edit?.values.notes ?? saved)
  const seen = edit?.seen ?? { notes: saved }

  function change(next: Unsaved | null): void {
    kept.write(next)
    setEdit(next)
  }

  async function save(): Promise<void> {
    try {
      const path = `/api/orders/${order.id}?depth=0`
      const { doc, message } = await http.patch<{ doc: Notes; message: string }>(path, {
        notes,
        seen,
      })
      setSent({ over: order, notes: doc.notes ?? '' })
      change(null)
      toast.success(message)
    } catch (error) {
      const current = (error as HttpError).problems[0]?.current
      if (isStale(error)) change({ values: { notes }, seen: { notes: current } })
      throw error
    } finally {
      reload()
    }
  }

  return (
    <Subform label="Save notes" onSubmit={save}>
      <label>
        Internal notes
        <textarea
          rows={8}
          dir="auto"
          value={notes}
          onChange={({ target: { value } }) =>
            change(value === saved ? null : { values: { notes: value }, seen })
          }
        />
        <small>
          {`${edit ? 'Not saved yet. ' : ''}Only admins and support see these. Up to ${NOTES_MAX.toLocaleString('en-US')} characters.`}
        </small>
      </label>
    </Subform>
  )
}

/**
 * Saves by itself. Payload's form takes any change of the order, such as an artist's answer, for a
 * conflict, and misses a real one that comes after the first letter was typed.
 */
export function OrderNotes(): ReactNode {
  const { id } = useDocumentInfo()
  const { data, failed, reload } = useQuery<Notes>(`/api/orders/${id}?depth=0&select[notes]=true`)
  if (data && data.id === id) return <Editor key={id} order={data} reload={reload} />
  return failed ? <LoadFailed what="the notes" onRetry={reload} /> : <p>Loading the notes…</p>
}
