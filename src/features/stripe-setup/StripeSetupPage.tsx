import { useStore } from '@nanostores/react'
import type { ReactElement } from 'react'
import { loginPath } from '../../../cms/domain/accounts/next-path.ts'
import { $session } from '../../client/session.ts'
import { AdminTool } from '../../ui/login/AdminTool.tsx'
import { Panel } from '../../ui/login/Panel.tsx'
import { SeedCatalogue } from './SeedCatalogue.tsx'

const TITLE = 'Stripe Setup'

export function StripeSetupPage(): ReactElement {
  if (useStore($session, { ssr: 'initial' }).status === 'anonymous') {
    return (
      <Panel title={TITLE} intro="You must be logged in">
        <a className="btn btn-primary" href={loginPath('/stripe-setup')}>
          Staff Login
        </a>
      </Panel>
    )
  }
  return (
    <AdminTool
      title={TITLE}
      intro="Create a product and a price in your Stripe account for every package and add-on."
    >
      <SeedCatalogue />
    </AdminTool>
  )
}
