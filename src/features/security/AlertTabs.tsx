import { useState, type KeyboardEvent, type ReactElement } from 'react'
import {
  SECURITY_EVENT_LABELS,
  type SecurityEventType,
} from '../../../cms/domain/accounts/security-events.ts'
import { ALERTS_PER_PAGE, type AlertList } from '../../../cms/domain/desks/security-report.ts'
import { Pager } from '../../ui/Pager.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { EventRow } from './EventRow.tsx'
import { FileRow } from './FileRow.tsx'
import { FraudRow } from './FraudRow.tsx'
import type { Report, Selection } from './use-security-report.ts'

const TABS: Record<AlertList, { label: string; empty: string }> = {
  criticalFraud: { label: 'Fraud Alerts', empty: 'No fraud alerts in selected time range' },
  securityEvents: { label: 'Security Events', empty: 'No security events in selected time range' },
  rejectedUploads: { label: 'File Validations', empty: 'No rejected files in selected time range' },
}
const LISTS = Object.keys(TABS) as AlertList[]

interface Props {
  /** Null while it loads. */
  report: Report | null
  selection: Selection
  select: (change: Partial<Selection>) => void
}

function AlertRows({ list, report, selection, select }: Props & { list: AlertList }): ReactElement {
  const total = report?.totals[list]
  if (total === 0) return <p className="empty mt-6 text-muted">{TABS[list].empty}</p>
  if (!report || !total) return <div className="skeleton mt-6 h-48" />
  const { criticalFraud, securityEvents, rejectedUploads } = report.alerts
  return (
    <>
      <ul aria-label={TABS[list].label} className="divide-y divide-line">
        {list === 'criticalFraud' &&
          criticalFraud.map((alert) => (
            <FraudRow key={alert.id} alert={alert} onChange={() => select({})} />
          ))}
        {list === 'securityEvents' &&
          securityEvents.map((event) => <EventRow key={event.id} event={event} />)}
        {list === 'rejectedUploads' &&
          rejectedUploads.map((file) => <FileRow key={file.id} file={file} />)}
      </ul>
      <Pager
        page={selection.page}
        totalPages={Math.max(selection.page, Math.ceil(total / ALERTS_PER_PAGE))}
        onChange={(page) => select({ page })}
      />
    </>
  )
}

export function AlertTabs(props: Props): ReactElement {
  const { report, selection, select } = props
  const [list, setList] = useState<AlertList>('criticalFraud')

  function open(next: AlertList): void {
    setList(next)
    if (selection.page > 1) select({ page: 1 })
  }

  function followArrow({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key]
    const next = step && LISTS.at((LISTS.indexOf(list) + step) % LISTS.length)
    if (!next) return
    open(next)
    document.getElementById(`tab-${next}`)?.focus()
  }

  return (
    <div className="mt-8">
      <div
        role="tablist"
        aria-label="Alerts"
        className="tabs max-sm:flex-nowrap max-sm:justify-between max-sm:gap-x-3 max-sm:text-sm"
        onKeyDown={followArrow}
      >
        {LISTS.map((each) => (
          <button
            key={each}
            id={`tab-${each}`}
            type="button"
            role="tab"
            className="tab"
            aria-selected={each === list}
            aria-controls="alerts"
            tabIndex={each === list ? 0 : -1}
            onClick={() => open(each)}
          >
            {TABS[each].label}
          </button>
        ))}
      </div>
      <div id="alerts" role="tabpanel" aria-labelledby={`tab-${list}`}>
        {list === 'securityEvents' && (report?.totals.securityEvents || selection.eventType) ? (
          <SelectField
            label="Event type"
            className="mt-6 mb-2 sm:max-w-64"
            placeholder="All types"
            options={SECURITY_EVENT_LABELS}
            value={selection.eventType ?? ''}
            onChange={({ target }) =>
              select({ page: 1, eventType: (target.value as SecurityEventType) || undefined })
            }
          />
        ) : null}
        <AlertRows list={list} {...props} />
      </div>
    </div>
  )
}
