import type { ReactElement, ReactNode } from 'react'
import { RequireLogin } from './RequireLogin.tsx'

interface Props {
  title: string
  intro: ReactNode
  children: ReactNode
}

/** A page with one job for admins. Everyone else sees "Access Denied". */
export function AdminTool({ title, intro, children }: Props): ReactElement {
  return (
    <RequireLogin roles={['admin']} refuseVisitors>
      <header className="mb-8">
        <h1 className="title-lg">{title}</h1>
        <p className="lede mt-3">{intro}</p>
      </header>
      {children}
    </RequireLogin>
  )
}
