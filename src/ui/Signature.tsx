import type { ReactElement } from 'react'
import type { ShownLogo } from '../../cms/domain/site/logo.ts'

export interface Signer {
  name: string
  logo: ShownLogo | null
}

/** The shop's logo and name, as the brand has them. The font size sets the size of both. */
export function Signature({ name, logo }: Signer): ReactElement {
  return (
    <span className="signature">
      {logo && (
        <img
          src={logo.url}
          width={logo.width}
          height={logo.height}
          alt={logo.withName ? '' : name}
          data-tone={logo.tone}
        />
      )}
      {(!logo || logo.withName) && <span dir="auto">{name}</span>}
    </span>
  )
}
