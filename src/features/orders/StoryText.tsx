import type { ReactElement } from 'react'
import type { Brief } from '../../../cms/domain/orders/order-request.ts'

type Props = Pick<Brief, 'occasion' | 'recipientName' | 'story' | 'keyMoments'>

/** The customer's own words, as the artist will read them. */
export function StoryText({ occasion, recipientName, story, keyMoments }: Props): ReactElement {
  return (
    <>
      <p className="title-sm">
        {occasion === 'memorial' ? 'In memory of ' : 'For '}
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
    </>
  )
}
