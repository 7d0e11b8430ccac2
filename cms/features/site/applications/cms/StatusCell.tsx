import type { ReactNode } from 'react'
import {
  APPLICATION_STATUS_LABELS,
  type ApplicationStatus,
} from '../../../../domain/artists/application.ts'

const TONES = { waiting: 'waiting', approved: 'good', declined: 'quiet' }

export function StatusCell({ cellData }: { cellData: ApplicationStatus }): ReactNode {
  return (
    <span className="state" data-tone={TONES[cellData]}>
      {APPLICATION_STATUS_LABELS[cellData]}
    </span>
  )
}
