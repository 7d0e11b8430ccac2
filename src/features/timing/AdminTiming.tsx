import type { ReactElement } from 'react'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { TimingPage } from './TimingPage.tsx'

export function AdminTiming(): ReactElement {
  return (
    <RequireLogin roles={['admin']}>
      {() => (
        <TimingPage
          songId={new URLSearchParams(location.search).get('song') || 'none'}
          ordersPath="/admin/orders"
        />
      )}
    </RequireLogin>
  )
}
