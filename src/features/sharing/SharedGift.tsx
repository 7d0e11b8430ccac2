import type { ReactElement } from 'react'
import type { Sharing } from '../../../cms/domain/giving/gift.ts'
import { ExampleConsent } from './ExampleConsent.tsx'
import { Fold } from './Fold.tsx'
import { GiftLink } from './GiftLink.tsx'
import { GiftMail } from './GiftMail.tsx'
import { GiftMessage } from './GiftMessage.tsx'
import { GiftPhotos } from './GiftPhotos.tsx'
import { GiftWords } from './GiftWords.tsx'
import { useGiftWords } from './use-gift-words.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

function added({ photos: { length }, message }: Sharing): string {
  const photos = length > 0 && `${length} ${length > 1 ? 'photos' : 'photo'}`
  return [photos, message && 'a message'].filter(Boolean).join(', ')
}

/** All that can be done with a song's page while it has a link. */
export function SharedGift({ url, ...props }: SharingProps & { url: string }): ReactElement {
  const words = useGiftWords(props)
  const { isUnsaved, busy } = words.form
  return (
    <>
      <GiftLink {...props} {...{ url, words }} />
      <ExampleConsent {...props} />
      <Fold title="Photos and your voice" note={added(props.sharing)}>
        <GiftPhotos {...props} />
        <GiftMessage {...props} />
      </Fold>
      <Fold
        title={wordingFor(props.order).fold}
        needsAttention={isUnsaved || busy || words.isAsking}
      >
        <GiftWords {...props} words={words} />
      </Fold>
      <Fold title="Have us mail the link" needsAttention={Boolean(props.sharing.mail?.problem)}>
        <GiftMail {...props} />
      </Fold>
    </>
  )
}
