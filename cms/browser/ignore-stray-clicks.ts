/**
 * The first click of a double one can move another button under the pointer, or give this one a new
 * meaning. Nobody has read that yet, so the second click is dropped. Returns the way to stop it.
 */
export function ignoreStrayClicks(): () => void {
  let first: { control: Element | null; words?: string | null } | undefined

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest('a, button') : null
    const words = control?.textContent
    if (event.detail === 1) first = { control, words }
    if (event.detail < 2 || !control) return
    if (control === first?.control && words === first.words) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }

  addEventListener('click', onClick, true)
  return () => removeEventListener('click', onClick, true)
}
