'use client'

import { CheckboxInput, toast, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http, type HttpError, isStale } from '../../../browser/http.ts'
import { useQuery } from '../../../browser/use-query.ts'
import {
  MAX_QUEUE_LIMIT,
  takesOrders,
  type Workload,
  type WorkloadChange,
} from '../../../domain/artists/workload.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

function Controls({ path, read }: { path: string; read: Workload }): ReactNode {
  const { hasPublishedDoc } = useDocumentInfo()
  // What was chosen here stands in until the workload has been read again.
  const [chosen, setChosen] = useState<{ over: Workload; workload: Workload }>()
  const workload = chosen?.over === read ? chosen.workload : read
  const { availability, queueLimit, openOrders } = workload
  const [typed, setTyped] = useState<{ text: string; seen: number | null } | null>(null)

  async function save(change: WorkloadChange): Promise<void> {
    setChosen({ over: read, workload: { ...workload, ...change } })
    try {
      const saved = await http.patch<Workload>(path, change)
      setChosen({ over: read, workload: saved })
      if ('queueLimit' in change) setTyped(null)
      const taking = hasPublishedDoc ? 'taking orders' : 'taking orders once published'
      toast.success(`Saved: ${takesOrders(saved) ? taking : 'not taking orders'}.`)
    } catch (error) {
      toastFailure(error)
      const seen = isStale(error)
        ? ((error as HttpError).problems[0]?.current as number | null)
        : queueLimit
      setChosen({ over: read, workload: { ...workload, queueLimit: seen } })
      setTyped((last) => last && { ...last, seen })
    }
  }

  function saveLimit(): void {
    if (!typed) return
    const limit = typed.text.trim() ? Number(typed.text) : null
    if (limit === queueLimit) setTyped(null)
    else void save({ queueLimit: limit, seen: { queueLimit: typed.seen } })
  }

  return (
    <>
      <CheckboxInput
        id="artist-availability"
        label="Available for new orders"
        checked={availability}
        onToggle={() => void save({ availability: !availability })}
      />
      <div className="field-type number">
        <label className="field-label" htmlFor="artist-queue-limit">
          Queue limit
        </label>
        <input
          id="artist-queue-limit"
          type="number"
          placeholder={`No limit, or 1 to ${MAX_QUEUE_LIMIT}`}
          value={typed?.text ?? queueLimit ?? ''}
          onChange={({ target }) => setTyped({ seen: queueLimit, ...typed, text: target.value })}
          onBlur={saveLimit}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return
            // Enter would otherwise submit the profile around this panel.
            event.preventDefault()
            event.currentTarget.blur()
          }}
        />
        <p className="field-description">
          With this many songs to make, the artist shows as unavailable. They have {openOrders} now.
        </p>
      </div>
    </>
  )
}

function Loaded({ path }: { path: string }): ReactNode {
  const { data, failed } = useQuery<Workload>(path)
  if (failed) return <p role="alert">This did not load. Please reload the page.</p>
  return data ? <Controls path={path} read={data} /> : <p>Loading availability...</p>
}

/** Saves by itself, apart from the profile, so that it never publishes a draft. */
export function WorkloadPanel(): ReactNode {
  const { id, hasPublishedDoc } = useDocumentInfo()
  const advice = hasPublishedDoc
    ? 'Changes here take effect at once. You do not need to publish.'
    : 'This artist is not on the site, and gets no orders until the profile is published.'
  return (
    <section className="side-panel">
      <h4>Availability</h4>
      <p>
        {id
          ? advice
          : 'A new artist takes orders once published. Save a draft first to change that.'}
      </p>
      {id && <Loaded path={`/api/artists/${id}/workload`} />}
    </section>
  )
}
