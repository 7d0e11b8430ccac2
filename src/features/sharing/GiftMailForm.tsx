import { useStore } from '@nanostores/react'
import { type ReactElement, type SyntheticEvent, useState } from 'react'
import { useWatch } from 'react-hook-form'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import { giftMailSchema } from '../../../cms/domain/giving/gift-forms.ts'
import { waitingAddress } from '../../../cms/domain/giving/gift.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { $session } from '../../client/session.ts'
import { AddressField } from '../../ui/AddressField.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import type { SharingProps } from './use-sharing.ts'
import { wordingFor } from './wording.ts'

export function GiftMailForm(props: SharingProps & { onSent: () => void }): ReactElement {
  const { order, sharing, change, onSent } = props
  const { mail, isLocked } = sharing
  const wording = wordingFor(order)
  const { user } = useStore($session)
  const isNameless = user && !ownName(user) && !sharing.signature
  const [isAsking, setAsking] = useState(false)
  const form = useApiForm(
    giftMailSchema,
    { name: mail?.name ?? '', email: mail?.email ?? '' },
    async (person) => {
      const seen = { isLocked, waitingAddress: waitingAddress(sharing) }
      await change('post share/mail', { ...person, seen })
      onSent()
    },
    { keepAs: `gift mail ${order.id}` },
  )
  const person = giftMailSchema.safeParse(useWatch({ control: form.control })).data

  function submit(event: SyntheticEvent): void {
    if (isLocked || !person) return form.submit(event)
    event.preventDefault()
    setAsking(true)
  }

  return (
    <>
      <Form
        form={{ ...form, submit }}
        action={isLocked ? wording.mailLater : 'Mail It Now'}
        compact
      >
        <p className="text-sm text-muted">
          {`We send them the link, and use their address for nothing else.${isLocked ? '' : ` To have it arrive later, ${wording.setTime} first.`}`}
        </p>
        {isNameless && (
          <p className="notice">
            We do not know your name, so the mail will say that it is from “someone”. To change
            that, sign your dedication above, or{' '}
            <a href="/account" className="link">
              add your name
            </a>
            .
          </p>
        )}
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Their name" dir="auto" autoComplete="off" {...form.field('name')} />
          <AddressField label="Their email" autoComplete="off" {...form.field('email')} />
        </div>
      </Form>
      {isAsking && person && !isLocked && (
        <Confirm
          action="Send the Mail"
          keep="Not Yet"
          variant="primary"
          onConfirm={form.submit}
          onClose={() => setAsking(false)}
        >
          {`We will write to ${readableAddress(person.email)} now, and a mail cannot be taken back.${order.song ? '' : ' It will say that the song is still being made.'}`}
        </Confirm>
      )}
    </>
  )
}
