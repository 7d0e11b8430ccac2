import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { AdminPage } from '../../../platform/cms-look/AdminPage.tsx'
import { StatementPage } from './StatementPage.tsx'

export function StatementView(view: AdminViewServerProps): ReactNode {
  return (
    <AdminPage view={view} title="Monthly statement">
      <StatementPage />
    </AdminPage>
  )
}
