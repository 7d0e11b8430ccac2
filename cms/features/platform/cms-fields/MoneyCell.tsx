import type { ReactNode } from 'react'
import { formatMoney } from '../../../domain/values/money.ts'

interface Props {
  cellData?: unknown
  rowData?: { currency?: string }
}

export function MoneyCell({ cellData, rowData }: Props): ReactNode {
  return typeof cellData === 'number' ? formatMoney(cellData, rowData?.currency) : null
}
