import { Button, ConfirmationModal, toast, useModal } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import { http } from '../../../../browser/http.ts'
import { listSteps, type Opening } from '../../../../domain/desks/opening.ts'
import { toastFailure } from '../../../platform/cms-look/toast-failure.ts'

const MODAL = 'open-the-shop'

interface Props {
  opening: Opening
  onChange: () => void
}

export function OpenButton({ opening: { steps, testPayments }, onChange }: Props): ReactNode {
  const { openModal } = useModal()
  const left = steps.filter(({ done }) => !done)
  const needed = left.filter(({ required }) => required)
  const effect = testPayments
    ? 'Customers pay real money from the moment that Stripe has its live key.'
    : 'Customers can pay real money at once.'
  const skipped = left.length > 0 ? `You have not done ${listSteps(left)}. ` : ''

  async function open(): Promise<void> {
    await http.post('/api/opening', {}).then(() => toast.success('The shop is open.'), toastFailure)
    onChange()
  }

  return (
    <div className="opening-end">
      <p>{needed.length > 0 ? `The shop cannot open without ${listSteps(needed)}.` : effect}</p>
      <Button
        size="large"
        margin={false}
        disabled={needed.length > 0}
        onClick={() => openModal(MODAL)}
      >
        Open the shop
      </Button>
      <ConfirmationModal
        modalSlug={MODAL}
        heading="Open the shop?"
        body={`${skipped}${effect} You can pause new orders at any time.`}
        confirmLabel="Open"
        onConfirm={open}
      />
    </div>
  )
}
