import type { ReactElement } from 'react'
import { giftMailSchema } from '../../../cms/domain/giving/gift-forms.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Button } from '../../ui/Button.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import type { SharingProps } from './use-sharing.ts'

export function GiftMail({
  sharing: { mail, isLocked },
  change,
  press,
}: SharingProps): ReactElement {
  const form = useApiForm(giftMailSchema, { name: '', email: '' }, (person) =>
    change('share/mail', person),
  )
  if (mail) {
    return (
      <div role="status" className="flex flex-wrap items-center justify-between gap-3">
        <p className="min-w-0">
          {mail.sentAt ? 'Mailed to ' : 'At the reveal we will mail it to '}
          <bdi>{mail.name}</bdi>
          {` (${mail.email})${mail.sentAt ? ` on ${formatMoment(mail.sentAt)}` : ''}.`}
        </p>
        {!mail.sentAt && (
          <Button
            variant="secondary"
            size="sm"
            onClick={() => press('We will not mail it', 'share/mail', null)}
          >
            Do Not Mail It
          </Button>
        )}
      </div>
    )
  }
  return (
    <Form form={form} action={isLocked ? 'Mail It at the Reveal' : 'Mail It Now'} compact>
      <p className="text-sm text-muted">
        We write to one person, once, and use their address for nothing else.
        {!isLocked && ' To have it arrive later, set a reveal first.'}
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Their name" dir="auto" autoComplete="off" {...form.field('name')} />
        <TextField label="Their email" type="email" autoComplete="off" {...form.field('email')} />
      </div>
    </Form>
  )
}
