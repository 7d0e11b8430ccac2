import type { ReactNode } from 'react'

/** Payload would list a checkbox as `true` or `false`. */
export function YesNoCell({ cellData }: { cellData: unknown }): ReactNode {
  return cellData ? 'Yes' : 'No'
}
