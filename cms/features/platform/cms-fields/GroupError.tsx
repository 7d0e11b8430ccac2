'use client'

import { useFormFields } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export function GroupError({ path }: { path: string }): ReactNode {
  const state = useFormFields(([fields]) => fields[path])
  if (state?.valid !== false || !state.errorMessage) return null
  return (
    <p role="alert" className="group-error">
      {state.errorMessage}
    </p>
  )
}
