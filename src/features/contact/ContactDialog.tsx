import { zodResolver } from '@hookform/resolvers/zod'
import type { ReactElement } from 'react'
import { useForm } from 'react-hook-form'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import {
  CONTACT_LIMITS,
  CONTACT_SUBJECT_LABELS,
  type ContactMessageInput,
  contactMessageSchema,
} from '../../../cms/domain/site/contact-message.ts'
import { $session } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import { AddressField } from '../../ui/AddressField.tsx'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useEdits } from '../../ui/use-edits.ts'

interface Props {
  open: boolean
  onClose: () => void
}

export function ContactDialog({ open, onClose }: Props): ReactElement {
  const { user } = $session.get()
  const empty = {
    fullName: (user && ownName(user)) ?? '',
    email: user?.email ?? '',
    phone: '',
    subject: '' as string,
    message: '',
  } as ContactMessageInput
  const form = useForm({ resolver: zodResolver(contactMessageSchema), defaultValues: empty })
  const {
    register,
    handleSubmit,
    formState: { errors, isSubmitting },
  } = form
  const edits = useEdits(form, empty, { keepAs: 'contact' })

  async function send(message: ContactMessageInput): Promise<void> {
    try {
      await http.post('/api/send-contact-email', message)
    } catch (error) {
      const description = errorMessage(error, 'Failed to send message. Please try again later.')
      return toast('Error', { description, tone: 'error' })
    }
    edits.discard()
    onClose()
    toast('Message sent!', {
      description: "We've received your message and will get back to you soon.",
    })
  }

  return (
    <Dialog
      open={open}
      onClose={onClose}
      title="Contact Us"
      description="Tell us what you need. We answer by email."
    >
      <form
        method="post"
        noValidate
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={(event) => void handleSubmit(send)(event)}
      >
        <TextField
          label="Full Name"
          autoComplete="name"
          error={errors.fullName?.message}
          {...register('fullName')}
        />
        <AddressField
          label="Email"
          autoComplete="email"
          error={errors.email?.message}
          {...register('email')}
        />
        <TextField
          label="Phone"
          type="tel"
          autoComplete="tel"
          error={errors.phone?.message}
          {...register('phone')}
        />
        <SelectField
          label="Subject"
          placeholder="Select a subject"
          options={CONTACT_SUBJECT_LABELS}
          error={errors.subject?.message}
          {...register('subject')}
        />
        <TextArea
          label={`Message (max ${CONTACT_LIMITS.words} words)`}
          className="sm:col-span-2"
          limit={CONTACT_LIMITS.message}
          error={errors.message?.message}
          {...register('message')}
        />
        <input hidden autoComplete="off" {...register('website')} />
        <div className="flex flex-wrap justify-end gap-3 sm:col-span-2">
          <Button variant="ghost" disabled={isSubmitting} onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={isSubmitting}>
            {isSubmitting ? 'Sending...' : 'Send Message'}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
