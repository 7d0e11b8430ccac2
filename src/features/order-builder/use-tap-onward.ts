import { type PointerEvent, useEffect, useEffectEvent, useState } from 'react'
import { OTHER } from '../../../cms/domain/catalogue/song-options.ts'
import type { BuilderStep } from '../../../cms/domain/orders/draft.ts'

/** Long enough to see the tick, and for the second half of a double tap to land on the same step. */
const PAUSE_MS = 350

/**
 * On the steps that ask one thing, a finger's tap on the answer also goes on. A mouse or a keyboard
 * waits for Continue, and so does "Other", which asks for a name.
 */
export function useTapOnward(step: BuilderStep, goOn: () => void): (event: PointerEvent) => void {
  const [tap, setTap] = useState<{ input?: HTMLInputElement | null }>()
  const onward = useEffectEvent(goOn)
  useEffect(() => {
    const input = tap?.input
    const timer = setTimeout(() => input?.isConnected && input.checked && onward(), PAUSE_MS)
    return () => clearTimeout(timer)
  }, [tap])

  return ({ pointerType, target }) => {
    if (pointerType !== 'touch' || (step !== 'occasion' && step !== 'style')) return
    const input = (target as Element).closest('.pick')?.querySelector('input')
    setTap({ input: step === 'occasion' && input?.value === OTHER ? null : input })
  }
}
