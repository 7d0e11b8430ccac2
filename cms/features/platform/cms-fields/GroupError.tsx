'use client'

import { useFormFields } from '@payloadcms/ui'
import { type ReactNode, useState } from 'react'

export function GroupError({ path }: { path: string }): ReactNode {
  const state = useFormFields(([fields]) => fields[path])
  const values = useFormFields(([fields]) =>
    JSON.stringify(
      Object.entries(fields).flatMap(([at, { value }]) =>
        at.startsWith(`${path}.`) ? [value] : [],
      ),
    ),
  )
  // Payload's late answer to the last keystroke can erase the error of a quick save, so it is
  // kept for as long as the values are.
  const message = state?.valid === false ? state.errorMessage : undefined
  const [last, setLast] = useState<{ message?: string; values?: string }>({})
  if (message !== last.message && message) setLast({ message, values })
  if (!message && last.message && last.values !== values) setLast({})

  const shown = message ?? last.message
  if (!shown) return null
  return (
    <p role="alert" className="group-error">
      {shown}
    </p>
  )
}
