import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { AdminPage } from '../../../platform/cms-look/AdminPage.tsx'
import { VisitsPage } from './VisitsPage.tsx'

export function VisitsView(view: AdminViewServerProps): ReactNode {
  return (
    <AdminPage view={view} title="Visits and sales">
      <VisitsPage />
    </AdminPage>
  )
}
