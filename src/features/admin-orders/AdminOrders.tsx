import type { ReactElement } from 'react'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { ManageOrders } from './ManageOrders.tsx'

export function AdminOrders({ packages }: { packages: Record<string, string> }): ReactElement {
  return (
    <RequireLogin roles={['admin', 'support']} refusalToast="Access Denied" refuseVisitors>
      {({ role }) => <ManageOrders packages={packages} isAdmin={role === 'admin'} />}
    </RequireLogin>
  )
}
