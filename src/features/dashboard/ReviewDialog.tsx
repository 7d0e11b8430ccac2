import { zodResolver } from '@hookform/resolvers/zod'
import { Star } from 'lucide-react'
import type { ReactElement } from 'react'
import { type Control, useController, useForm } from 'react-hook-form'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import {
  RATINGS,
  REVIEW_LIMITS,
  type ReviewForm,
  reviewFormSchema,
} from '../../../cms/domain/site/review.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useEdits } from '../../ui/use-edits.ts'

interface Props {
  order: CustomerOrder
  fullName: string
  onClose: () => void
}

function RatingField({ control }: { control: Control<ReviewForm> }): ReactElement {
  const { field, fieldState } = useController({ control, name: 'rating' })
  return (
    <fieldset>
      <legend className="field-label">Rating</legend>
      <div className="-ml-1.5 flex">
        {Array.from({ length: RATINGS.max }, (_, index) => index + 1).map((stars) => (
          <label
            key={stars}
            className="relative rounded-control p-1.5 outline-accent has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={field.name}
              ref={stars === RATINGS.min ? field.ref : undefined}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              aria-label={stars === 1 ? '1 star' : `${stars} stars`}
              checked={field.value === stars}
              onChange={() => field.onChange(stars)}
            />
            <Star
              size={32}
              strokeWidth={1.2}
              className={stars <= field.value ? 'fill-brass text-brass-deep' : 'text-edge'}
            />
          </label>
        ))}
      </div>
      {fieldState.error && (
        <p role="alert" className="field-error">
          {fieldState.error.message}
        </p>
      )}
    </fieldset>
  )
}

export function ReviewDialog({ order, fullName, onClose }: Props): ReactElement {
  const empty = { rating: 0, comment: '', customerName: fullName.split(' ')[0] ?? '' }
  const form = useForm<ReviewForm>({
    resolver: zodResolver(reviewFormSchema),
    defaultValues: empty,
  })
  const { control, register, handleSubmit, setError, formState } = form
  const edits = useEdits(form, empty, { keepAs: `review ${order.id}` })
  const { errors, isSubmitting } = formState

  async function submit(review: ReviewForm): Promise<void> {
    try {
      const { message } = await http.post<{ message: string }>('/api/reviews', {
        ...review,
        order: order.id,
      })
      edits.discard()
      onClose()
      toast(message)
    } catch (error) {
      const message =
        error instanceof HttpError && error.status === 401
          ? 'You must be logged in to submit a review'
          : errorMessage(error, 'Failed to submit review. Please try again.')
      setError('root', { message })
    }
  }

  return (
    <Dialog
      open
      title="Leave a Review"
      description="Your words help the artist, and the next person with a story."
      onClose={onClose}
    >
      <form method="post" noValidate className="grid gap-5" onSubmit={handleSubmit(submit)}>
        <RatingField control={control} />
        <TextArea
          label="Your review"
          dir="auto"
          limit={REVIEW_LIMITS.comment}
          error={errors.comment?.message}
          {...register('comment')}
        />
        <TextField
          label="Your name"
          hint="Shown in public with your review."
          dir="auto"
          autoComplete="name"
          error={errors.customerName?.message}
          {...register('customerName')}
        />
        {errors.root && (
          <p role="alert" className="notice notice-danger">
            {errors.root.message}
          </p>
        )}
        <div className="flex flex-wrap justify-end gap-3 *:max-sm:grow">
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={isSubmitting}>
            Submit Review
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
