import type { ReactNode } from 'react'
import { sizeOf } from '../../../domain/catalogue/discount.ts'
import { formatNeededBy } from '../../../domain/orders/needed-by.ts'
import type { Discount } from '../../../payload-types.ts'

const STATES = {
  off: ['Switched off', 'quiet'],
  early: ['Not started', 'waiting'],
  running: ['Running', 'good'],
  over: ['Ended', 'quiet'],
  usedUp: ['Used up', 'quiet'],
}

export function SizeCell({ rowData }: { rowData: Discount }): ReactNode {
  return sizeOf(rowData)
}

export function DayCell({ cellData }: { cellData?: string | null }): ReactNode {
  return cellData ? formatNeededBy(cellData) : '–'
}

export function StateCell({ rowData: { uses, maxUses } }: { rowData: Discount }): ReactNode {
  if (!uses) return null
  const [label, tone] = STATES[uses.paid >= (maxUses ?? Infinity) ? 'usedUp' : uses.season]
  return (
    <span className="state" data-tone={tone}>
      {label}
    </span>
  )
}

export function UsesCell({ rowData: { uses, maxUses } }: { rowData: Discount }): ReactNode {
  if (!uses) return null
  const used = maxUses ? `${uses.paid} of ${maxUses}` : `${uses.paid}`
  return uses.held > 0 ? `${used}, and ${uses.held} being paid` : used
}
