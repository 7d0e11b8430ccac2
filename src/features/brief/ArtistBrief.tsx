import type { ReactElement } from 'react'
import type { Query } from '../../../cms/browser/use-query.ts'
import { changedParts, changeText } from '../../../cms/domain/brief/brief-correction.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { WishList } from './WishList.tsx'

/** What the artist reads after the story. */
export function ArtistBrief({ extras }: { extras: Query<BriefExtras> }): ReactElement | null {
  if (extras.failed)
    return (
      <LoadFailed
        message="The rest of the brief could not be loaded."
        onRetry={extras.reload}
        className="mt-4"
      />
    )
  if (!extras.data) return null
  const { memories, corrections, window } = extras.data
  return (
    <>
      <WishList {...extras.data} />
      {memories.length > 0 && (
        <div className="mt-5 grid gap-3">
          <p className="text-sm font-semibold text-muted">Memories from the family</p>
          {memories.map(({ id, author, text }) => (
            <figure key={id} className="border-l-2 border-brass pl-4 wrap-anywhere">
              <blockquote dir="auto" className="whitespace-pre-line">
                {text}
              </blockquote>
              <figcaption className="text-sm text-muted">
                <bdi>{author}</bdi>
              </figcaption>
            </figure>
          ))}
        </div>
      )}
      {corrections.map(({ id, createdAt, changes }) => (
        <details key={id} className="notice notice-warning mt-4 block">
          <summary>{`Corrected on ${formatMoment(createdAt)}: ${changedParts(changes)}`}</summary>
          <dl>
            {changes.map((change) => (
              <div key={change.label} className="mt-3">
                <dt className="font-semibold">{change.label}</dt>
                <dd className="whitespace-pre-line wrap-anywhere">{changeText(change)}</dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
      {window.certainUntil && (
        <p className="mt-4 text-sm text-muted">
          {`The customer can correct the brief until ${formatMoment(window.certainUntil)}. We tell you if they do.`}
        </p>
      )}
    </>
  )
}
