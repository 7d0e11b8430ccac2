import type { ReactElement } from 'react'
import { Button } from '../../ui/Button.tsx'
import type { SharingProps } from './use-sharing.ts'

/** Only for a gift that the shop has asked to show as its example. */
export function ExampleConsent({ sharing: { example }, press }: SharingProps): ReactElement | null {
  if (!example) return null
  const answer = (consent: boolean): void =>
    press(consent ? 'Thank you' : 'Your page is private', 'post share/example-consent', { consent })
  return (
    <div className="notice grid gap-3">
      <p>
        {example === 'shown'
          ? 'This page is the example on our home page. Anyone can see it there, with whatever you add. They cannot download the song or send a thank-you.'
          : 'May we show this page as the example on our home page? Anyone could see its names, dedication and photos, and hear the song and your message. Your own link stays secret, and you can withdraw at any time.'}
      </p>
      <div className="flex flex-wrap gap-2">
        {example === 'asked' && (
          <Button variant="secondary" size="sm" onClick={() => answer(true)}>
            Show It to Everyone
          </Button>
        )}
        <Button variant="secondary" size="sm" onClick={() => answer(false)}>
          {example === 'shown' ? 'Stop Showing It' : 'Keep It Private'}
        </Button>
      </div>
    </div>
  )
}
