import type { ReactElement } from 'react'

export function TermsNote({ lead }: { lead: string }): ReactElement {
  return (
    <p className="mt-2 text-sm text-muted">
      {lead} you accept our{' '}
      <a className="link" href="/terms" target="_blank">
        terms
      </a>{' '}
      and{' '}
      <a className="link" href="/privacy" target="_blank">
        privacy policy
      </a>
      .
    </p>
  )
}
