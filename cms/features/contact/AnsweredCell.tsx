'use client'

import { Button, useRouteCache } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import type { ContactMessage } from '../../payload-types.ts'
import { patch } from '../cms-look/patch.ts'

export function AnsweredCell({ rowData }: { rowData: ContactMessage }): ReactNode {
  const { clearRouteCache } = useRouteCache()

  async function markAnswered(): Promise<void> {
    if (await patch(`/api/contact-messages/${rowData.id}`, { answered: true })) clearRouteCache()
  }

  return rowData.answered ? (
    <span className="state" data-tone="good">
      Answered
    </span>
  ) : (
    <Button buttonStyle="secondary" size="small" margin={false} onClick={() => void markAnswered()}>
      Mark answered
    </Button>
  )
}
