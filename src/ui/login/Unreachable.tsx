import type { ReactElement } from 'react'
import { Button } from '../Button.tsx'
import { Panel } from './Panel.tsx'

export function Unreachable({ onRetry }: { onRetry: () => void }): ReactElement {
  return (
    <Panel
      title="We could not reach the shop"
      intro="Nothing is lost. Check your connection and try again."
    >
      <Button onClick={onRetry}>Try Again</Button>
    </Panel>
  )
}
