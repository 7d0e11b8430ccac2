import { useMemo, type ReactElement } from 'react'
import { drawSleeve, type SleeveSubject } from '../../cms/artwork/sleeve.ts'

interface Props extends SleeveSubject {
  /** Shows the record sliding out. */
  withRecord?: boolean
  className?: string
}

export function Sleeve({ withRecord, className = '', title, occasion }: Props): ReactElement {
  // React rewrites the inside whenever this object is a new one.
  const drawing = useMemo(() => ({ __html: drawSleeve({ title, occasion }) }), [title, occasion])
  return (
    <div className={`${withRecord ? 'album' : ''} ${className}`}>
      {withRecord && <div className="record" />}
      <div className="sleeve" dangerouslySetInnerHTML={drawing} />
    </div>
  )
}
