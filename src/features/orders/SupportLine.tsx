import type { ReactElement } from 'react'
import { mailto } from '../../../cms/domain/values/mailto.ts'

export function SupportLine({ email }: { email: string }): ReactElement {
  return (
    <p className="text-sm text-muted">
      Questions? Write to{' '}
      <a href={mailto(email)} className="link">
        {email}
      </a>
      .
    </p>
  )
}
