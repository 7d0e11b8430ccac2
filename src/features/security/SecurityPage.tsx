import type { ReactElement } from 'react'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { SecurityDashboard } from './SecurityDashboard.tsx'

export function SecurityPage(): ReactElement {
  return (
    <RequireLogin roles={['admin']} refusalToast="Access denied" refuseVisitors>
      <SecurityDashboard />
    </RequireLogin>
  )
}
