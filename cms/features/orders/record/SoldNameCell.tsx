import type { DefaultServerCellComponentProps } from 'payload'
import type { ReactNode } from 'react'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import type { Order } from '../../../payload-types.ts'

export function SoldNameCell({ field, rowData }: DefaultServerCellComponentProps): ReactNode {
  const order = rowData as Order
  const name = 'name' in field && field.name
  if (name === 'occasion') return occasionLabel(order)
  return name === 'genre' ? order.genreName : order.lines[0]?.name
}
