import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/values/money.ts'

export function MoneyCell({ cellData }: { cellData?: unknown }): ReactNode {
  return typeof cellData === 'number' ? formatMoney(cellData) : null
}
