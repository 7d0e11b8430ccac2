import type { ReactElement } from 'react'

export function Stars({ rating }: { rating: number }): ReactElement {
  return (
    <span
      className="stars"
      data-stars={Math.round(rating)}
      role="img"
      aria-label={`${rating} out of 5 stars`}
    />
  )
}
