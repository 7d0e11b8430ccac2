import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import {
  acceptanceSchema,
  GREETING_MAX,
  REASON_MAX,
  refusalSchema,
} from '../../../cms/domain/making/offer.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { Part } from './Part.tsx'

const DECLINING = { open: 'Decline', title: 'Decline this order?', confirm: 'Decline Order' }
const HANDING_BACK = { open: 'Hand Back', title: 'Hand this order back?', confirm: 'Hand It Back' }

/** Declines an offer, or hands back an order that was accepted. */
export function GiveUp({ order }: { order: StudioOrderDetails }): ReactElement {
  const [asking, setAsking] = useState(false)
  const words = order.stage === 'offer' ? DECLINING : HANDING_BACK
  const form = useApiForm(
    refusalSchema,
    { reason: '' },
    async (refusal) => {
      await http.post(`/api/orders/${order.id}/decline`, refusal)
      toast('Thank you for telling us', { afterNavigation: true })
      location.replace('/studio')
    },
    { keepAs: `decline ${order.id}` },
  )
  return (
    <>
      <Button variant="secondary" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      <Dialog
        open={asking}
        title={words.title}
        description="It goes to another artist, and you can no longer open it."
        onClose={() => setAsking(false)}
      >
        <Form form={form} action={words.confirm} variant="danger">
          <TextArea
            label="Reason (optional)"
            hint="Only the shop reads this."
            rows={3}
            limit={REASON_MAX}
            {...form.field('reason')}
          />
        </Form>
      </Dialog>
    </>
  )
}

interface Props {
  order: StudioOrderDetails
  onAccepted: () => void
}

export function AnswerOffer({ order, onAccepted }: Props): ReactElement {
  const form = useApiForm(
    acceptanceSchema,
    { greeting: order.greeting },
    async (acceptance) => {
      const seen = { recipientName: order.recipientName }
      await http.post(`/api/orders/${order.id}/accept`, { ...acceptance, seen }).finally(onAccepted)
      toast('It is yours, and your greeting is on its way')
    },
    { keepAs: `greeting ${order.id}` },
  )
  return (
    <Part title={`Will you ${order.revision ? 'revise' : 'make'} this song?`} raised>
      <div className="grid grid-cols-1 gap-3">
        {order.feeNote && <p className="notice">{order.feeNote}</p>}
        {order.answerBy && (
          <p className="font-semibold text-accent">Answer by {formatMoment(order.answerBy)}</p>
        )}
        <Form form={form} action="Accept and Send Greeting">
          <TextArea
            label="Your greeting"
            hint="The first thing that the customer hears from you."
            dir="auto"
            limit={GREETING_MAX}
            {...form.field('greeting')}
          />
        </Form>
        <GiveUp order={order} />
      </div>
    </Part>
  )
}
