import type { ReactElement } from 'react'
import type { TermsStanding } from '../../../cms/domain/artists/artist-terms.ts'

export function TermsNotice({ state, acceptedVersion }: TermsStanding): ReactElement | null {
  if (state === 'accepted') return null
  const isRequired = state === 'required'
  const asked = acceptedVersion ? 'Our artist terms have changed.' : 'We have artist terms for you.'
  return (
    <p
      className={`notice flex flex-wrap items-center gap-x-4 ${isRequired ? 'notice-warning' : ''}`}
    >
      {isRequired ? 'You get no offers until you accept our artist terms.' : asked}
      <a href="/studio?view=terms" className="link inline-flex min-h-11 items-center">
        Read the terms
      </a>
    </p>
  )
}
