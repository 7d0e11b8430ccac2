import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { AdminPage } from '../../../platform/cms-look/AdminPage.tsx'
import { PayoutsPage } from './PayoutsPage.tsx'

export function PayoutsView(view: AdminViewServerProps): ReactNode {
  return (
    <AdminPage view={view} title="Pay artists">
      <PayoutsPage />
    </AdminPage>
  )
}
