import { useStore } from '@nanostores/react'
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react'
import { $session } from '../../../client/session.ts'
import { mayGoStraightOn, spendStraightOn } from '../../../client/straight-on.ts'
import { visitInAddress } from '../use-steps.ts'
import { keepShown, lastShown, type ShownOrder, whatChanged } from './shown-order.ts'

/** After this, a page that is still waiting for the shop leaves the next move to the buyer. */
const PATIENCE_MS = 15_000

interface Props {
  shown: ShownOrder
  /** Price, date, artist and code have all been heard from the shop. */
  isSettled: boolean
  /** The buyer has pressed Complete Order themselves. */
  busy: boolean
  onPay: () => void
}

function agreedTo({ draftId }: ShownOrder): ShownOrder | null {
  const before = lastShown()
  const isArrival = mayGoStraightOn() && !visitInAddress()?.from && $session.get().user
  return isArrival && before?.draftId === draftId ? before : null
}

/** Takes someone who has just logged in by code on to payment, or says what has changed meanwhile. */
export function StraightOn({ shown, isSettled, busy, onPay }: Props): ReactElement | null {
  const isVisitor = !useStore($session).user
  const [agreed, setAgreed] = useState(() => agreedTo(shown))
  const [changes, setChanges] = useState<string[]>()
  if (agreed && (isSettled || busy)) {
    setAgreed(null)
    if (!busy) setChanges(whatChanged(agreed, shown))
  }

  const json = JSON.stringify(shown)
  useEffect(() => void (isVisitor && keepShown(json)), [isVisitor, json])
  useEffect(() => {
    spendStraightOn()
    const timer = setTimeout(() => setAgreed(null), PATIENCE_MS)
    return () => clearTimeout(timer)
  }, [])
  const pay = useEffectEvent(onPay)
  useEffect(() => void (changes?.length === 0 && pay()), [changes])

  if (agreed || (changes?.length === 0 && busy)) {
    return (
      <p role="status" className="notice notice-success">
        You are logged in. Taking you to payment...
      </p>
    )
  }
  if (!changes?.length) return null
  return (
    <div role="alert" className="notice notice-warning grid gap-2">
      <p className="font-semibold">You are logged in, and something has changed</p>
      <ul className="grid list-disc gap-1 pl-5">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <p>Please check your order, then press Complete Order.</p>
    </div>
  )
}
