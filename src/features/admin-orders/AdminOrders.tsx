import type { ComponentProps, ReactElement } from 'react'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { ManageOrders } from './ManageOrders.tsx'

export function AdminOrders(props: ComponentProps<typeof ManageOrders>): ReactElement {
  return (
    <RequireLogin roles={['admin', 'support']} refusalToast="Access Denied" refuseVisitors>
      <ManageOrders {...props} />
    </RequireLogin>
  )
}
