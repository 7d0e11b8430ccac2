'use client'

import { CheckboxInput, toast, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http } from '../../../browser/http.ts'
import { useQuery } from '../../../browser/use-query.ts'
import {
  MAX_QUEUE_LIMIT,
  takesOrders,
  type Workload,
  type WorkloadChange,
} from '../../../domain/artists/workload.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

function Controls({ path, initial }: { path: string; initial: Workload }): ReactNode {
  const [workload, setWorkload] = useState(initial)
  const { availability, queueLimit, openOrders } = workload

  async function save(change: WorkloadChange): Promise<void> {
    setWorkload({ ...workload, ...change })
    const saved = await http.patch<Workload>(path, change).catch(toastFailure)
    setWorkload(saved ?? workload)
    if (saved)
      toast.success(takesOrders(saved) ? 'Saved: taking orders.' : 'Saved: not taking orders.')
  }

  function saveLimit(typed: string): void {
    const limit = typed.trim() ? Number(typed) : null
    if (limit !== queueLimit) void save({ queueLimit: limit })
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
          defaultValue={queueLimit ?? ''}
          onBlur={(event) => saveLimit(event.currentTarget.value)}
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
  return data ? <Controls path={path} initial={data} /> : <p>Loading availability...</p>
}

/** Saves by itself, apart from the profile, so that it never publishes a draft. */
export function WorkloadPanel(): ReactNode {
  const { id } = useDocumentInfo()
  return (
    <section className="side-panel">
      <h4>Availability</h4>
      <p>
        {id
          ? 'Changes here take effect at once. You do not need to publish.'
          : 'A new artist takes orders once published. Save a draft first to change that.'}
      </p>
      {id && <Loaded path={`/api/artists/${id}/workload`} />}
    </section>
  )
}
