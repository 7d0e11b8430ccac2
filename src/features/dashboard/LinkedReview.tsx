import { type ReactElement, useEffect } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { toast } from '../../client/toast.ts'
import { ReviewDialog } from './ReviewDialog.tsx'

interface Props {
  id: string
  isReviewed: boolean
  fullName: string
  onClose: () => void
}

/** Where the mail that asks for a review leads. The order may be on any page of the list. */
export function LinkedReview({ id, isReviewed, fullName, onClose }: Props): ReactElement | null {
  const { data, failed } = useQuery<CustomerOrder>(`/api/my-orders/${encodeURIComponent(id)}`)
  const obstacle = isReviewed
    ? 'You have already reviewed this song. Thank you.'
    : (data ? !data.song : failed) && 'That song cannot be reviewed from this account just now.'
  useEffect(() => {
    if (!obstacle) return
    toast(obstacle, isReviewed ? {} : { tone: 'warning' })
    onClose()
  }, [obstacle, isReviewed, onClose])
  if (obstacle || !data) return null
  return <ReviewDialog order={data} fullName={fullName} onClose={onClose} />
}
