import { type RefObject, useLayoutEffect, useRef } from 'react'

/** One way to set a sheet: the custom properties that its styles read. */
export type Setting = Record<`--${string}`, string | number>

export function applySetting(sheet: HTMLElement, setting: Setting): void {
  for (const [name, value] of Object.entries(setting)) sheet.style.setProperty(name, String(value))
}

/** While it is measured, a sheet is held to its page's height, so what is too much overflows. */
export function fitsPage(sheet: HTMLElement): boolean {
  return sheet.scrollHeight <= sheet.clientHeight
}

/** Tries the settings in turn and leaves the sheet in the first that fits, or else in the last. */
export function firstThatFits(sheet: HTMLElement, settings: Setting[]): Setting | undefined {
  return settings.find((setting) => {
    applySetting(sheet, setting)
    return fitsPage(sheet)
  })
}

/**
 * Calls `fit` with the sheet at its size on paper, whatever the screen, and again once the fonts
 * have come. It measures rather than counts, since scripts differ so in size.
 */
export function useFitToPage(fit: (sheet: HTMLElement) => unknown): RefObject<HTMLElement | null> {
  const ref = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    let sheet = ref.current
    function measure(): void {
      if (!sheet) return
      sheet.toggleAttribute('data-measured', true)
      fit(sheet)
      sheet.toggleAttribute('data-measured', false)
    }
    measure()
    void document.fonts.ready.then(measure)
    return () => void (sheet = null)
  }, [fit])
  return ref
}
