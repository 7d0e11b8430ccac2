import type { ReactNode } from 'react'
import './artist-terms.css'

/** The server wrote this HTML from rich text, with everything typed escaped. */
export function VersionText({ data }: { data: { html?: string } }): ReactNode {
  return <div className="terms-text" dangerouslySetInnerHTML={{ __html: data.html ?? '' }} />
}
