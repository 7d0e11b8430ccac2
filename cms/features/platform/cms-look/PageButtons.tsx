import { Button } from '@payloadcms/ui'
import type { ReactNode } from 'react'

export interface Paging {
  page: number
  totalPages: number
}

interface Props {
  /** What is listed. */
  of: string
  paging: Paging
  onChange: (page: number) => void
}

export function PageButtons({ of, paging: { page, totalPages }, onChange }: Props): ReactNode {
  if (totalPages < 2) return null
  const look = { margin: false, buttonStyle: 'secondary' } as const
  return (
    <nav className="books-links" aria-label={`Pages of ${of}`}>
      <Button {...look} disabled={page === 1} onClick={() => onChange(page - 1)}>
        Previous
      </Button>
      <span>
        Page {page} of {totalPages}
      </span>
      <Button {...look} disabled={page === totalPages} onClick={() => onChange(page + 1)}>
        Next
      </Button>
    </nav>
  )
}
