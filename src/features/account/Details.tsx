import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import {
  changeEmailSchema,
  currentPasswordSchema,
  fullName,
  repeatedPasswordSchema,
  type SessionUser,
} from '../../../cms/domain/accounts/account.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { loadSession } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { Section } from './Section.tsx'

const nameSchema = z.object({ fullName })
const passwordSchema = z.safeExtend(repeatedPasswordSchema, currentPasswordSchema.shape)
const look = { variant: 'secondary', compact: true } as const

export function ChangeName({ user }: { user: SessionUser }): ReactElement {
  const form = useApiForm(
    nameSchema,
    { fullName: user.fullName },
    async (_values, { changes, seen }) => {
      await http.patch(`/api/users/${user.id}`, { ...changes, seen })
      await loadSession()
      toast('Your name is saved.')
    },
    { keepAs: 'name', onStale: () => void loadSession() },
  )
  return (
    <Section title="Name" about="What we call you. It is never shown in public.">
      <Form form={form} action="Save Name" {...look}>
        <TextField label="Full Name" autoComplete="name" {...form.field('fullName')} />
      </Form>
    </Section>
  )
}

interface Props {
  user: SessionUser
  /** What is to be said of a change of e-mail, which a new password cancels. */
  news?: EmailNews
  onNews: (news?: EmailNews) => void
}

interface EmailNews {
  message: string
  cancelledEmail?: string
}

function ChangeEmail({ user, news, onNews }: Props): ReactElement {
  const form = useApiForm(changeEmailSchema, { email: '', currentPassword: '' }, async (values) => {
    onNews()
    onNews(await http.post<EmailNews>('/api/users/change-email', values))
    return 'clear'
  })
  return (
    <Section
      title="Email"
      about={`Receipts and songs go to ${readableAddress(user.email)}. That stays so until you have confirmed the new address.`}
    >
      <Form form={form} action="Change Email" {...look}>
        <TextField label="New Email" type="email" autoComplete="off" {...form.field('email')} />
        <PasswordField label="Current Password" {...form.field('currentPassword')} />
        {news && !news.cancelledEmail && (
          <p className="notice notice-success" role="status">
            {news.message}
          </p>
        )}
      </Form>
    </Section>
  )
}

function ChangePassword({ user, news, onNews }: Props): ReactElement {
  const empty = { currentPassword: '', password: '', repeated: '' }
  const form = useApiForm(passwordSchema, empty, async (values) => {
    const response = await http.post<EmailNews>('/api/users/change-password', values)
    if (response.cancelledEmail) onNews(response)
    else toast(response.message)
    return 'clear'
  })
  return (
    <Section
      title="Password"
      about="Changing it logs you out on every other device, and cancels a change of email that is not confirmed yet."
    >
      <Form form={form} action="Change Password" {...look}>
        <input hidden readOnly autoComplete="username" value={user.email} />
        <PasswordField label="Current Password" {...form.field('currentPassword')} />
        <PasswordField
          label="New Password"
          autoComplete="new-password"
          {...form.field('password')}
        />
        <PasswordField
          label="Confirm Password"
          autoComplete="new-password"
          {...form.field('repeated')}
        />
        {news?.cancelledEmail && (
          <p className="notice notice-warning wrap-anywhere" role="status">
            {news.message}
          </p>
        )}
      </Form>
    </Section>
  )
}

export function ChangeLogin({ user }: { user: SessionUser }): ReactElement {
  const [news, onNews] = useState<EmailNews>()
  return (
    <>
      <ChangeEmail {...{ user, news, onNews }} />
      <ChangePassword {...{ user, news, onNews }} />
    </>
  )
}
