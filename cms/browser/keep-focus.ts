const CARD = 'article, li, section:not(:has(h1)), nav, form, details, [role=tabpanel]'
const CONTROL = 'a, button, input, select, textarea, summary'
const FOLDED = 'details:not([open]) > :not(summary)'
const MARK = 'data-holds-focus'

function isPresent(element: Element): boolean {
  return (
    element.getClientRects().length > 0 && !element.matches(':disabled') && !element.closest(FOLDED)
  )
}

function fitsScreen(element: Element): boolean {
  return element.getBoundingClientRect().height < innerHeight
}

/** A card tells a screen reader where it is, but Tab would scroll to the top of a tall one. */
function placeFor(near: Element): Element {
  const card = near.matches(CONTROL) ? null : near.closest(`${CARD}, dialog`)
  return card?.matches(CARD) && fitsScreen(card) ? card : near
}

/** Nearest first. A row that leaves a list gives way to its neighbour, not to the list's top. */
function surroundings(element: Element | null, end: Element | null): Element[] {
  if (!element || element === end) return []
  const rows = element.matches('article, li')
    ? [element.nextElementSibling, element.previousElementSibling].filter((row) => row !== null)
    : []
  return [element, ...rows, ...surroundings(element.parentElement, end)]
}

/**
 * When the focused control goes or is disabled, the browser drops the focus on the page, and a
 * screen reader starts again from the top. This hands it to the nearest thing that is left.
 * It stands here because both the site and the CMS run it. Returns the way to stop it.
 */
export function keepFocus(): () => void {
  /** The control that had the focus, and then the places that could stand in for it. */
  let trail: Element[] = []
  const openers = new WeakMap<Element, Element[]>()
  let standIn: Element | undefined
  let byPointer = false
  let frame = 0

  function dropStandIn(): void {
    if (standIn?.hasAttribute(MARK)) standIn.removeAttribute('tabindex')
    standIn?.removeAttribute(MARK)
    standIn = undefined
  }

  function remember({ target }: Event): void {
    if (target === standIn || !(target instanceof Element)) return
    dropStandIn()
    // A dialog belongs where it was opened, wherever it stands in the document.
    const dialog = target.closest('dialog')
    if (dialog && !trail.includes(dialog)) openers.set(dialog, trail)
    const inside = surroundings(target, dialog?.parentElement ?? document.body)
    trail = [...inside, ...((dialog && openers.get(dialog)) ?? [])]
  }

  function tryFocus(place: Element): boolean {
    if (place === document.activeElement) return true
    if (!(place instanceof HTMLElement)) return false
    dropStandIn()
    // A control keeps a trail of its own. A stand-in holds the focus until the control is back.
    if (!place.matches(CONTROL)) standIn = place
    if (standIn && !place.hasAttribute('tabindex')) {
      place.tabIndex = -1
      place.setAttribute(MARK, fitsScreen(place) ? 'ringed' : '')
    }
    place.focus({ preventScroll: true })
    return place === document.activeElement
  }

  function recover(): void {
    const [control] = trail
    const active = document.activeElement
    if (!control || (active !== standIn && isPresent(control))) return
    if (active !== document.body && active !== control && active !== standIn) return
    if (byPointer) return void (trail = [])
    trail.filter(isPresent).map(placeFor).some(tryFocus)
  }

  const stopped = new AbortController()
  const options = { capture: true, signal: stopped.signal }
  const onPointer = (): void => {
    byPointer = true
    dropStandIn()
  }
  addEventListener('focusin', remember, options)
  addEventListener('pointerdown', onPointer, options)
  addEventListener('keydown', () => (byPointer = false), options)
  // A screen reader presses without a key, and its click counts no presses of a mouse button.
  addEventListener('click', ({ detail }) => (byPointer &&= detail > 0), options)

  // Waiting for the frame lets code that moves the focus on purpose go first.
  const changes = new MutationObserver(() => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(recover)
  })
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden', 'open'],
  })
  return () => {
    stopped.abort()
    changes.disconnect()
  }
}
