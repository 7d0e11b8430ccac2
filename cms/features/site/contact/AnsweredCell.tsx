'use client'

import { Button, useRouteCache } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { http } from '../../../browser/http.ts'
import type { ContactMessage } from '../../../payload-types.ts'
import { toastFailure } from '../../platform/cms-look/toast-failure.ts'

export function AnsweredCell({ rowData }: { rowData: ContactMessage }): ReactNode {
  const { clearRouteCache } = useRouteCache()

  async function markAnswered(): Promise<void> {
    await http
      .patch(`/api/contact-messages/${rowData.id}`, { answered: true })
      .then(() => clearRouteCache(), toastFailure)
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
