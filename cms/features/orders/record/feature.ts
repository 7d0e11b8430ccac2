import type { Feature } from '../../../http/feature.ts'
import { OrderEvents } from './order-history.ts'
import { orderMarks } from './order-marks.ts'
import { Orders } from './orders.ts'

export const ordersFeature: Feature = {
  collections: [Orders, OrderEvents],
  tables: { order_marks: orderMarks },
}
