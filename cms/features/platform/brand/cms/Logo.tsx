import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'
import { makePalette } from '../make-palette.ts'
import { showLogo } from '../show-logo.ts'

export function Icon(): ReactNode {
  return <img className="brand-mark" src="/api/brand-pictures/icon.png" alt="" />
}

/** It is on every screen of the CMS, so it also brings the brand's colours. */
export async function Logo({ payload }: ServerProps): Promise<ReactNode> {
  const brand = await payload.findGlobal({ slug: 'brand', depth: 1 })
  const logo = typeof brand.logo === 'object' ? showLogo(brand.logo, brand.nameBesideLogo) : null
  const { accent, accentDeep, band } = makePalette(brand.colour)
  const hasName = !logo || logo.withName
  return (
    <>
      <style>{`html:root{--shop-accent:${accent};--shop-accent-deep:${accentDeep};--shop-band:${band}}`}</style>
      <a className="brand" href="/" title="Open the site">
        {logo ? (
          <img
            className="brand-logo"
            data-tone={logo.tone}
            src={logo.url}
            alt={hasName ? '' : brand.name}
          />
        ) : (
          <Icon />
        )}
        {hasName && brand.name}
      </a>
    </>
  )
}
