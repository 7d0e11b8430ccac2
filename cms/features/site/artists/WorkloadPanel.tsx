'use client'

import { CheckboxInput, toast, useAuth, useDocumentInfo } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'
import { http, type HttpError, isStale } from '../../../browser/http.ts'
import { useQuery } from '../../../browser/use-query.ts'
import { explainRate, riskWarning } from '../../../domain/artists/explain-rate.ts'
import {
  MAX_QUEUE_LIMIT,
  takesOrders,
  type WorkloadReport,
} from '../../../domain/artists/workload.ts'
import type { User } from '../../../payload-types.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'
import { type SaveWorkload, WorkloadNumber } from './WorkloadNumber.tsx'
import { WorkloadTimeAway } from './WorkloadTimeAway.tsx'

function Controls({ path, read }: { path: string; read: WorkloadReport }): ReactNode {
  const { hasPublishedDoc } = useDocumentInfo()
  const isAdmin = useAuth<User>().user?.role === 'admin'
  // What was chosen here stands in until the workload has been read again.
  const [chosen, setChosen] = useState<{ over: WorkloadReport; workload: WorkloadReport }>()
  const workload = chosen?.over === read ? chosen.workload : read
  const { availability, queueLimit, openOrders, songsPerWeek, rushHours, atRisk } = workload

  const save: SaveWorkload = async (change) => {
    setChosen({ over: read, workload: { ...workload, ...change } })
    try {
      const saved = await http.patch<WorkloadReport>(path, change)
      setChosen({ over: read, workload: saved })
      const taking = hasPublishedDoc ? 'taking orders' : 'taking orders once published'
      toast.success(`Saved: ${takesOrders(saved) ? taking : 'not taking orders'}.`)
      return null
    } catch (error) {
      toastFailure(error)
      const { field, current } = (isStale(error) && (error as HttpError).problems[0]) || {}
      setChosen({ over: read, workload: field ? { ...workload, [field]: current } : workload })
      return field ? { current } : {}
    }
  }

  return (
    <>
      <CheckboxInput
        id="artist-availability"
        label="Available for new orders"
        checked={availability}
        onToggle={() => void save({ availability: !availability })}
      />
      <WorkloadNumber
        name="songsPerWeek"
        label="Songs a week"
        value={songsPerWeek}
        placeholder="No limit"
        describe={(text) => explainRate(text, rushHours)}
        save={save}
      />
      <WorkloadNumber
        name="queueLimit"
        label="Queue limit"
        value={queueLimit}
        placeholder={`No limit, or 1 to ${MAX_QUEUE_LIMIT}`}
        describe={() =>
          `With this many songs to make, the artist shows as unavailable. They have ${openOrders} now.`
        }
        save={save}
      />
      {atRisk.length > 0 && (
        <div role="status" className="workload-warning">
          {riskWarning(atRisk.length)}{' '}
          {isAdmin ? <a href="/cms?list=at-risk">See the orders at risk</a> : 'Admins see which.'}
        </div>
      )}
      <WorkloadTimeAway workload={workload} save={save} />
    </>
  )
}

function Loaded({ path }: { path: string }): ReactNode {
  const { data, failed } = useQuery<WorkloadReport>(path)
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
