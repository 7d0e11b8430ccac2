import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { OrderMissing } from '../orders/OrderMissing.tsx'
import type { OrderTasks } from './OrderActions.tsx'
import { OrderDetails } from './OrderDetails.tsx'

interface Props {
  orderId: string
  /** The panel to open at. */
  part: string | null
  tasks: OrderTasks
  onClose: () => void
}

export function DetailsDialog({ orderId, part, tasks, onClose }: Props): ReactElement {
  const query = useQuery<CustomerOrderDetails>(`/api/my-orders/${encodeURIComponent(orderId)}`)
  const order = query.data
  const onChanged = (): void => {
    query.reload()
    tasks.refresh()
  }
  return (
    <Dialog
      open
      wide
      title="Order Details"
      description={order && `Order ${order.number}`}
      onClose={onClose}
    >
      {order ? (
        <OrderDetails {...{ order, part, tasks, onChanged }} />
      ) : (
        <OrderMissing query={query} />
      )}
    </Dialog>
  )
}
