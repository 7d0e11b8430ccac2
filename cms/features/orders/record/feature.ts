import type { Feature } from '../../../http/feature.ts'
import { OrderEvents } from './order-history.ts'
import { orderMarks } from './order-marks.ts'
import { Orders } from './orders.ts'
import { orderData } from './personal-data.ts'

export const ordersFeature: Feature = {
  collections: [Orders, OrderEvents],
  tables: { order_marks: orderMarks },
  personalData: orderData,
}
