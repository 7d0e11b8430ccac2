import { useMemo, type ReactElement } from 'react'
import { drawSleeve } from '../../cms/artwork/sleeve.ts'
import { PLAIN_THEME, type Theme } from '../../cms/domain/catalogue/occasions.ts'

interface Props {
  title: string
  /** Left out, the sleeve is for no occasion in particular. */
  theme?: Theme
  /** Shows the record sliding out. */
  withRecord?: boolean
  className?: string
}

export function Sleeve({
  withRecord,
  className = '',
  title,
  theme = PLAIN_THEME,
}: Props): ReactElement {
  // React rewrites the inside whenever this object is a new one.
  const drawing = useMemo(() => ({ __html: drawSleeve({ title, theme }) }), [title, theme])
  return (
    <div className={`${withRecord ? 'album' : ''} ${className}`}>
      {withRecord && <div className="record" />}
      <div className="sleeve" dangerouslySetInnerHTML={drawing} />
    </div>
  )
}
