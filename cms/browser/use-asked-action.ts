import { useState } from 'react'
import type { TicketAction } from '../domain/desks/order-ticket.ts'
import { isSame } from '../domain/values/is-same.ts'
import { isStale } from './http.ts'
import { type KeptFields, useKeptFields } from './use-kept-fields.ts'

interface AskedAction {
  /** The action whose form is open. */
  asking: TicketAction | null
  /** It was refused as stale, and is no longer on offer. */
  isGone: boolean
  ask: (action: TicketAction) => void
  /** Closes the form and drops its words. */
  close: () => void
  noteFailure: (error: unknown) => void
  attach: KeptFields['attach']
}

/**
 * An open form holds on to the action as it was shown, whatever is read meanwhile. Only after a
 * refusal has told of the change does it take the newer action, with its newer warning.
 */
export function useAskedAction(actions: TicketAction[]): AskedAction {
  const [asked, setAsked] = useState<{ action: TicketAction; refused?: boolean } | null>(null)
  const { attach, forget } = useKeptFields(`action ${asked?.action.path}`)

  const alike = actions.filter(({ path }) => path === asked?.action.path)
  const newer =
    asked?.refused && (alike.find(({ label }) => label === asked.action.label) ?? alike[0])
  if (newer && !isSame(newer.body?.seen, asked.action.body?.seen)) setAsked({ action: newer })

  return {
    asking: asked?.action ?? null,
    isGone: Boolean(asked?.refused) && alike.length === 0,
    attach,
    ask: (action) => setAsked({ action }),
    close() {
      forget()
      setAsked(null)
    },
    noteFailure(error) {
      if (isStale(error)) setAsked((last) => last && { ...last, refused: true })
    },
  }
}
