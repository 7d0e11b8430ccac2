import { DefaultTemplate } from '@payloadcms/next/templates'
import { Gutter, SetStepNav } from '@payloadcms/ui'
import type { AdminViewServerProps } from 'payload'
import type { ReactNode } from 'react'
import { admins, type Rule } from '../../../access/rules.ts'

interface Props {
  view: AdminViewServerProps
  title: string
  /** Who may see it, where that is more than the admins. */
  rule?: Rule
  children: ReactNode
}

/** The menu and header around a page of our own. Its data comes from routes with their own rules. */
export function AdminPage({ view, title, rule = admins, children }: Props): ReactNode {
  const { req, permissions, visibleEntities } = view.initPageResult
  return (
    <DefaultTemplate
      i18n={req.i18n}
      payload={req.payload}
      user={req.user ?? undefined}
      params={view.params}
      searchParams={view.searchParams}
      {...{ req, permissions, visibleEntities }}
    >
      <SetStepNav nav={[{ label: title }]} />
      <Gutter>{rule({ req }) ? children : <h1>This page is for admins</h1>}</Gutter>
    </DefaultTemplate>
  )
}
