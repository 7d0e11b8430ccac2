'use client'

import { toast } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http, isStale } from '../../../../browser/http.ts'
import { useKeptFields } from '../../../../browser/use-kept-fields.ts'
import type { OrderTicket } from '../../../../domain/desks/order-ticket.ts'
import {
  DELIVERED_WITH_NOTES,
  SONG_FILE_TYPES,
  songUpload,
  uploadAdvice,
} from '../../../../domain/files/uploads.ts'
import { AI_USE_LABELS, AI_USE_QUESTION } from '../../../../domain/making/ai-use.ts'
import { whenLeftEmpty } from '../../../../domain/making/kept-details.ts'
import type { Song } from '../../../../payload-types.ts'
import { Subform } from '../../../platform/cms-look/Subform.tsx'

interface Props {
  orderId: string
  upload: NonNullable<OrderTicket['upload']>
  onDone: () => void
}

export function SongUpload({ orderId, upload, onDone }: Props): ReactNode {
  const [progress, setProgress] = useState<number | null>(null)
  const [uploads, setUploads] = useState(0)
  const [notes, setNotes] = useState<Song['soundNotes']>(null)
  const { attach, forget } = useKeptFields(`upload ${orderId}`)
  const empty = whenLeftEmpty(upload.keeps)

  async function send(typed: FormData): Promise<void> {
    const read = songUpload(typed, orderId, upload)
    if ('problem' in read) throw new Error(read.problem)
    setNotes(null)
    const { doc } = await http
      .upload<{ doc: Song }>('/api/songs', read.form, { onProgress: setProgress })
      .catch((error: unknown) => {
        if (isStale(error)) onDone()
        throw error
      })
      .finally(() => setProgress(null))
    forget()
    toast.success('Upload Successful')
    setNotes(doc.soundNotes)
    setUploads(uploads + 1)
    onDone()
  }

  return (
    <section className="ticket-card">
      <h3>{upload.replaces ? 'Replace the file' : 'Upload the finished song'}</h3>
      <Subform
        key={uploads}
        label={upload.replaces ? 'Replace song' : 'Deliver song'}
        onSubmit={send}
        attach={attach}
      >
        <p>{uploadAdvice(upload)}</p>
        <label>
          Song file
          <input data-name="file" type="file" accept={SONG_FILE_TYPES} />
        </label>
        <label>
          Title (optional)
          <input data-name="title" />
          {empty.title && <small>{empty.title}</small>}
        </label>
        <label>
          Lyrics (optional)
          <textarea data-name="lyrics" rows={3} />
          {empty.lyrics && <small>{empty.lyrics}</small>}
        </label>
        <label>
          {AI_USE_QUESTION.label}
          <select data-name="aiUse" title={AI_USE_QUESTION.hint}>
            <option value="">{empty.aiUse}</option>
            {Object.entries(AI_USE_LABELS).map(([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ))}
          </select>
        </label>
        {progress !== null && (
          <label>
            {progress < 1 ? 'Uploading…' : 'Checking and converting…'}
            <progress value={progress < 1 ? progress : undefined} />
          </label>
        )}
      </Subform>
      {notes && upload.replaces && (
        <p role="alert" className="ticket-warning ticket-sound-notes">
          {`${DELIVERED_WITH_NOTES}\n${notes}`}
        </p>
      )}
    </section>
  )
}
