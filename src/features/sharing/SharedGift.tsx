import type { ReactElement } from 'react'
import { Fold } from './Fold.tsx'
import { GiftLink } from './GiftLink.tsx'
import { GiftMail } from './GiftMail.tsx'
import { GiftPhoto } from './GiftPhoto.tsx'
import { GiftWords } from './GiftWords.tsx'
import { useGiftWords } from './use-gift-words.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

/** All that can be done with a song's page while it has a link. */
export function SharedGift({ url, ...props }: SharingProps & { url: string }): ReactElement {
  const words = useGiftWords(props)
  const { isUnsaved, busy } = words.form
  return (
    <>
      <GiftLink {...props} {...{ url, words }} />
      <Fold
        title={wordingFor(props.order).fold}
        needsAttention={isUnsaved || busy || words.isAsking}
      >
        <GiftPhoto {...props} />
        <GiftWords {...props} words={words} />
      </Fold>
      <Fold title="Have us mail the link" needsAttention={Boolean(props.sharing.mail?.problem)}>
        <GiftMail {...props} />
      </Fold>
    </>
  )
}
