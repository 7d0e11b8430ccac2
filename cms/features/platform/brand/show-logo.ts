import { isCompact, type ShownLogo } from '../../../domain/site/logo.ts'
import type { Brand, Logo } from '../../../payload-types.ts'

export type StoredLogo = Pick<Logo, 'filename' | 'width' | 'height' | 'tone'>

export function showLogo(
  logo: StoredLogo | null | undefined,
  nameBesideLogo?: Brand['nameBesideLogo'],
): ShownLogo | null {
  if (!logo?.filename || !logo.width || !logo.height) return null
  const size = { width: logo.width, height: logo.height }
  return {
    url: `/api/logos/file/${logo.filename}`,
    ...size,
    tone: logo.tone ?? 'any',
    withName: nameBesideLogo === 'always' || (nameBesideLogo !== 'never' && isCompact(size)),
  }
}
