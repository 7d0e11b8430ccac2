import type { ReactNode } from 'react'
import { canBeSwitchedOff } from './worded-mails.ts'

interface Props {
  cellData: unknown
  rowData: { mail?: unknown }
}

export function SwitchCell({ cellData, rowData }: Props): ReactNode {
  if (!canBeSwitchedOff(rowData.mail)) return 'Always'
  return cellData ? 'Yes' : 'No'
}
