export const LOGO_LIMITS = { name: 100, megabytes: 10, width: 840, height: 240 }

/**
 * What a logo needs to be seen. `dark` is turned light on a dark ground, `mixed` gets a plate of
 * paper there, `light` gets a dark plate on paper, and `any` needs nothing.
 */
export const LOGO_TONES = ['any', 'dark', 'mixed', 'light'] as const
export type LogoTone = (typeof LOGO_TONES)[number]

export interface ShownLogo {
  /** A PNG, within the shop. */
  url: string
  width: number
  height: number
  tone: LogoTone
  /** False when the logo spells the name itself. */
  withName: boolean
}

/** A wider logo is taken to spell the name, and is no use as an icon. */
export function isCompact({ width, height }: { width: number; height: number }): boolean {
  return width < height * 1.8
}
