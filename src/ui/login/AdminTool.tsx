import type { ReactElement, ReactNode } from 'react'
import { RequireLogin } from './RequireLogin.tsx'

interface Props {
  title: string
  intro: ReactNode
  /** Where editors do the same in the CMS. */
  forEditors?: string
  children: ReactNode
}

/** A page with one job for admins. Everyone else sees "Access Denied". */
export function AdminTool({ title, intro, forEditors, children }: Props): ReactElement {
  return (
    <RequireLogin roles={['admin']} refuseVisitors forEditors={forEditors}>
      <header className="mb-8">
        <h1 className="title-lg">{title}</h1>
        <p className="lede mt-3">{intro}</p>
      </header>
      {children}
    </RequireLogin>
  )
}
