import { escapeMarkup } from '../../../cms/artwork/markup.ts'
import type { PublicReview } from '../../../cms/domain/site/snapshot.ts'
import { formatDay } from '../../content/dates.ts'
import { themeFor } from '../../content/song-options.ts'

export const REVIEW_GRID = 'grid gap-5 sm:grid-cols-2 lg:grid-cols-3'

/** Plain text rather than a component: a build draws each of 10,000 reviews three times. */
export function reviewCards(reviews: PublicReview[]): string {
  return reviews
    .map(
      ({ rating, comment, customerName, occasion, createdAt }) => `<li class="card review">
<span class="stars" data-stars="${rating}" role="img" aria-label="${rating} out of 5 stars"></span>
<blockquote dir="auto">“${escapeMarkup(comment)}”</blockquote>
<div><p><b>${escapeMarkup(customerName)}</b><small>Posted on ${formatDay(createdAt)}</small></p>
<span class="badge" data-tint="${themeFor(occasion).tint}">${escapeMarkup(themeFor(occasion).name)}</span></div></li>`,
    )
    .join('')
}
