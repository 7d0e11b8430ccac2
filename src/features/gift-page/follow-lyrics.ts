import type { ReadyGift } from '../../../cms/domain/giving/gift.ts'
import { scrolling, softenJump } from './motion.ts'
import { make, showOnly, slot } from './slots.ts'
import { lineAt } from './timeline.ts'

/** A shorter pause is only a breath between lines, and gets no dots. */
const REST_SECONDS = 4
const READING_MS = 4000
const LINES_BY_KEY: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 4,
  PageUp: -4,
  End: Infinity,
  Home: -Infinity,
}

type Lines = ReadyGift['lines']

interface FollowingLyrics {
  show(seconds: number): void
  /** Plays from the next line, or from the one before. */
  step(by: 1 | -1): void
}

const isTabStop = ({ tabIndex }: HTMLElement): boolean => tabIndex === 0

function drawRow({ at, text }: Lines[number], index: number, lines: Lines): HTMLElement {
  if (text) return make('button', { className: 'gift-line', textContent: text, dir: 'auto' })
  const isLong = (lines[index + 1]?.at ?? Infinity) - at >= REST_SECONDS
  return make('div', { className: isLong ? 'gift-rest' : 'gift-breath' })
}

/** The lines scroll in a box of their own, so following them never moves the page. */
export function followLyrics(lines: Lines, playFrom: (seconds: number) => void): FollowingLyrics {
  const [scroller, list, follow] = [slot('scroller'), slot('lines'), slot('follow')]
  const rows = lines.map(drawRow)
  const buttons: HTMLElement[] = rows.filter((row) => row.matches('button'))
  if (!buttons.length) return { show() {}, step() {} }
  let current: number | undefined
  /** When the reader last moved the lines themselves. Zero while they follow the song. */
  let browsedAt = 0

  const sungRow = (): HTMLElement => rows[current ?? -1] ?? slot('heading')

  /** From the middle of the box to that of the sung line, as a share of the box's height. */
  function drift(): number {
    const { offsetTop, offsetHeight } = sungRow()
    const { scrollTop, clientHeight } = scroller
    return (offsetTop + offsetHeight / 2 - scrollTop) / clientHeight - 0.5
  }

  function centre(behavior: ScrollBehavior): void {
    scroller.scrollBy({ top: drift() * scroller.clientHeight, behavior })
  }

  function browse(): void {
    browsedAt = Date.now()
    follow.hidden = false
  }

  function rejoin(): void {
    browsedAt = 0
    follow.hidden = true
    centre(scrolling())
    softenJump(list)
  }

  /** The lines are one stop for Tab, and the arrows move among them. */
  function makeTabStop(stop: HTMLElement | undefined): void {
    if (stop) for (const button of buttons) button.tabIndex = button === stop ? 0 : -1
  }

  function playLine(index: number): void {
    const { at } = lines[index]!
    playFrom(at)
    show(at)
    rejoin()
  }

  function show(seconds: number): void {
    const index = lineAt(lines, seconds)
    if (index === current) return
    sungRow().removeAttribute('aria-current')
    current = index
    sungRow().setAttribute('aria-current', 'true')
    if (!list.contains(document.activeElement)) makeTabStop(buttons.find((b) => b === sungRow()))
    // Someone who has scrolled away is left there until the song reaches what they are reading.
    const isReading = browsedAt && (Date.now() - browsedAt < READING_MS || Math.abs(drift()) > 0.3)
    if (!isReading) rejoin()
  }

  list.replaceChildren(...rows)
  // Not every supported browser has `:dir()`.
  for (const row of buttons)
    row.toggleAttribute('data-rtl', getComputedStyle(row).direction === 'rtl')
  makeTabStop(buttons[0])
  showOnly({ lines: true })
  slot('stage').dataset.timed = ''
  rows.forEach((row, index) => row.addEventListener('click', () => playLine(index)))
  scroller.addEventListener('keydown', (event) => {
    const by = LINES_BY_KEY[event.key]
    if (!by) return
    event.preventDefault()
    const wanted = buttons.findIndex(isTabStop) + by
    buttons[Math.max(0, Math.min(buttons.length - 1, wanted))]?.focus()
    browse()
  })
  list.addEventListener('focusin', ({ target }) => makeTabStop(target as HTMLElement))
  for (const type of ['wheel', 'touchmove'])
    scroller.addEventListener(type, browse, { passive: true })
  // A flick goes on after the finger has lifted.
  scroller.addEventListener('scroll', () => (browsedAt &&= Date.now()))
  follow.addEventListener('click', () => {
    rejoin()
    buttons.find(isTabStop)?.focus({ preventScroll: true })
  })
  const sizes = new ResizeObserver(() => browsedAt || centre('auto'))
  for (const box of [scroller, list]) sizes.observe(box)

  return {
    show,
    step(by) {
      let index = (current ?? -1) + by
      while (lines[index]?.text === '') index += by
      if (lines[index]) playLine(index)
    },
  }
}
