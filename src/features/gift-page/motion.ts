const isMemorial = (): boolean => document.body.classList.contains('still')
const wantsLessMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches

/** On a memorial, and for someone who has asked for less motion, nothing glides or flies. */
export function isStill(): boolean {
  return isMemorial() || wantsLessMotion()
}

export function scrolling(): ScrollBehavior {
  return isStill() ? 'auto' : 'smooth'
}

/** What would have glided to its place appears there on a memorial, which is gentler than a jump. */
export function softenJump(element: HTMLElement): void {
  if (isMemorial() && !wantsLessMotion()) element.animate({ opacity: [0.3, 1] }, 900)
}
