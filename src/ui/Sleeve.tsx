import type { ReactElement } from 'react'
import { drawSleeve, type SleeveSubject } from '../../cms/domain/sleeve.ts'

interface Props extends SleeveSubject {
  /** Shows the record sliding out. */
  withRecord?: boolean
  className?: string
}

export function Sleeve({ withRecord, className = '', ...song }: Props): ReactElement {
  return (
    <div className={`${withRecord ? 'album' : ''} ${className}`}>
      {withRecord && <div className="record" />}
      <div className="sleeve" dangerouslySetInnerHTML={{ __html: drawSleeve(song) }} />
    </div>
  )
}
