import type { ReactElement } from 'react'
import { Button } from '../../ui/Button.tsx'
import type { SharingProps } from './use-sharing.ts'

export function SampleConsent({ sharing, press }: SharingProps): ReactElement {
  const consent = !sharing.sampleConsent
  const standing = sharing.isSample
    ? 'This song is in our public library. Withdraw your consent, and we take it down.'
    : 'You have allowed us to put this song in our public library.'
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <p className="max-w-md text-sm text-muted">
        {consent
          ? 'May we play this song to visitors of our site? Anyone could hear it, with its title and the names sung in it. Your written story stays private, and you can withdraw at any time.'
          : standing}
      </p>
      <Button
        variant="secondary"
        size="sm"
        onClick={() =>
          press(consent ? 'Thank you' : 'Consent withdrawn', 'post sample-consent', { consent })
        }
      >
        {consent ? 'Allow as a Sample' : 'Withdraw Consent'}
      </Button>
    </div>
  )
}
