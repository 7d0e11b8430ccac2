import type { ReactElement } from 'react'
import { languageName } from '../../../cms/domain/artists/languages.ts'
import type { Dedication } from '../../../cms/domain/making/song-title.ts'
import type { Brief } from '../../../cms/domain/orders/order-request.ts'

type Props = Pick<Brief, 'story' | 'keyMoments' | 'language'> & Dedication

/** The customer's own words, as the artist will read them. */
export function StoryText({
  theme,
  recipientName,
  story,
  keyMoments,
  language,
}: Props): ReactElement {
  return (
    <>
      <p className="title-sm">
        {theme.quiet ? 'In memory of ' : 'For '}
        <bdi>{recipientName.trim()}</bdi>
      </p>
      <p dir="auto" className="mt-2 whitespace-pre-line">
        {story.trim()}
      </p>
      {keyMoments?.trim() && (
        <>
          <p className="mt-3 text-sm font-semibold text-muted">Key moments</p>
          <p dir="auto" className="whitespace-pre-line">
            {keyMoments.trim()}
          </p>
        </>
      )}
      {language && (
        <>
          <p className="mt-3 text-sm font-semibold text-muted">Language</p>
          <p>{languageName(language)}</p>
        </>
      )}
    </>
  )
}
