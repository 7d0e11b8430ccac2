import { useEffect, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import type { SecurityEventType } from '../../../cms/domain/accounts/security-events.ts'
import type {
  AlertsPage,
  SecurityMetrics,
  TimeRange,
} from '../../../cms/domain/desks/security-report.ts'
import { toast } from '../../client/toast.ts'

export interface Selection {
  timeRange: TimeRange
  page: number
  eventType?: SecurityEventType
  /** Says so once the data has come. */
  announce?: boolean
}

export type Report = AlertsPage & { metrics: SecurityMetrics }

interface Loaded {
  selection: Selection
  report: Report | null
}

async function fetchReport(
  { timeRange, page, eventType }: Selection,
  signal: AbortSignal,
): Promise<Report> {
  const ask = <Body>(body: object): Promise<Body> =>
    http.post('/api/security-monitor', { timeRange, ...body }, { signal })
  const [{ metrics }, alerts] = await Promise.all([
    ask<{ metrics: SecurityMetrics }>({ action: 'get_metrics' }),
    ask<AlertsPage>({ action: 'get_alerts', page, eventType }),
  ])
  return { metrics, ...alerts }
}

/** Loads whenever it is given a new selection. Until then it keeps the last, if that has the same range. */
export function useSecurityReport(selection: Selection): {
  report: Report | null
  loading: boolean
} {
  const [loaded, setLoaded] = useState<Loaded>()

  useEffect(() => {
    const request = new AbortController()
    fetchReport(selection, request.signal).then(
      (report) => {
        if (request.signal.aborted) return
        setLoaded({ selection, report })
        if (selection.announce) toast('Security data refreshed')
      },
      () => {
        if (request.signal.aborted) return
        setLoaded({ selection, report: null })
        toast('Failed to load security data', { tone: 'error' })
      },
    )
    return () => request.abort()
  }, [selection])

  return {
    report: loaded?.selection.timeRange === selection.timeRange ? loaded.report : null,
    loading: loaded?.selection !== selection,
  }
}
