'use client'

import { FormSubmit, PublishButton, useFormFields, useFormModified } from '@payloadcms/ui'
import type { ReactNode } from 'react'

/** With a time to publish, the main button saves the draft for then, and says so. */
export function ScheduleButton(): ReactNode {
  const isForLater = useFormFields(([fields]) => Boolean(fields.publishAt?.value))
  const modified = useFormModified()
  if (!isForLater) return <PublishButton />
  return (
    <FormSubmit
      buttonId="action-schedule"
      type="button"
      size="medium"
      disabled={!modified}
      onClick={() => document.getElementById('action-save-draft')?.click()}
    >
      {modified ? 'Schedule' : 'Scheduled'}
    </FormSubmit>
  )
}
