import { useEffect, useRef, type ReactElement } from 'react'
import type { OrderPart } from '../../../cms/domain/orders/order-parts.ts'

function show(part: string): void {
  const heading = document.querySelector<HTMLElement>(`[data-part="${CSS.escape(part)}"]`)
  heading?.scrollIntoView()
  heading?.focus({ preventScroll: true })
}

interface Props {
  labels: Partial<Record<OrderPart, string | false>>
  /** The part to begin at. */
  first: string | null
}

/** Leads to the panels of an order's details, which on a phone are several screens long. */
export function PartsBar({ labels, first }: Props): ReactElement {
  const bar = useRef<HTMLElement>(null)

  // Panels load one by one and push each other down, so this holds on until the reader moves.
  useEffect(() => {
    const panels = bar.current?.parentElement
    if (!first || !panels) return
    const watcher = new ResizeObserver(() => show(first))
    const listening = new AbortController()
    watcher.observe(panels)
    for (const type of ['wheel', 'pointerdown', 'keydown', 'input', 'click'])
      addEventListener(type, () => watcher.disconnect(), { signal: listening.signal })
    return () => {
      watcher.disconnect()
      listening.abort()
    }
  }, [first])

  return (
    <nav
      ref={bar}
      aria-label="Parts of the order"
      className="dialog-bar flex items-center justify-between sm:justify-start sm:gap-8"
    >
      {Object.entries(labels).map(
        ([part, label]) =>
          label && (
            <button
              key={part}
              type="button"
              className="nav-link min-w-8 justify-center text-sm font-semibold text-accent max-[22rem]:text-xs sm:text-[0.9375rem]"
              onClick={() => show(part)}
            >
              {label}
            </button>
          ),
      )}
    </nav>
  )
}
