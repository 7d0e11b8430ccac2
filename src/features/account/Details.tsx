import { useStore } from '@nanostores/react'
import { type ReactElement, useReducer, useState } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import {
  fullName,
  repeatedPasswordSchema,
  type SessionUser,
} from '../../../cms/domain/accounts/account.ts'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import { changeEmailSchema, proofSchema } from '../../../cms/domain/accounts/proof.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { $proofs, loadProofs } from '../../client/proofs.ts'
import { loadSession } from '../../client/session.ts'
import { toast } from '../../client/toast.ts'
import { AddressField } from '../../ui/AddressField.tsx'
import { Form } from '../../ui/Form.tsx'
import { NO_PROOF, ProofField } from '../../ui/login/ProofField.tsx'
import { PasswordField } from '../../ui/PasswordField.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { Section } from './Section.tsx'

const nameSchema = z.object({ fullName })
const passwordSchema = z.safeExtend(repeatedPasswordSchema, proofSchema.shape)
const look = { variant: 'secondary', compact: true } as const

export function ChangeName({ user }: { user: SessionUser }): ReactElement {
  const name = ownName(user)
  const form = useApiForm(
    nameSchema,
    { fullName: name ?? '' },
    async (_values, { changes, seen }) => {
      // An empty field stands for the stand-in, which is what the server compares.
      const before = name ? seen : { fullName: user.fullName }
      await http.patch(`/api/users/${user.id}`, { ...changes, seen: before })
      await loadSession()
      toast('Your name is saved.')
    },
    { keepAs: 'name', onStale: () => void loadSession() },
  )
  return (
    <Section
      title="Name"
      about="For your receipts and certificates, your artist, and the mail of a gift that you have not signed. It is never shown in public."
    >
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

/** A key that begins the proof anew, since a code is spent once it has been used. */
function useRound(): [number, () => void] {
  return useReducer((round: number) => round + 1, 0)
}

function ChangeEmail({ user, news, onNews }: Props): ReactElement {
  const [round, nextRound] = useRound()
  const form = useApiForm(changeEmailSchema, { email: '', ...NO_PROOF }, async (values) => {
    onNews()
    onNews(await http.post<EmailNews>('/api/users/change-email', values))
    nextRound()
    return 'clear'
  })
  return (
    <Section
      title="Email"
      about={`Receipts and songs go to ${readableAddress(user.email)}. That stays so until you have confirmed the new address.`}
    >
      <Form form={form} action="Change Email" {...look}>
        <AddressField label="New Email" autoComplete="off" {...form.field('email')} />
        <ProofField key={round} form={form} />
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
  const hasOne = useStore($proofs).password
  const [round, nextRound] = useRound()
  const empty = { ...NO_PROOF, password: '', repeated: '' }
  const form = useApiForm(passwordSchema, empty, async (values) => {
    const response = await http.post<EmailNews>('/api/users/change-password', values)
    if (response.cancelledEmail) onNews(response)
    else toast(response.message)
    loadProofs()
    nextRound()
    return 'clear'
  })
  return (
    <Section
      title="Password"
      about={`${hasOne ? 'Changing it' : 'You log in with a mailed code, and need no password. Setting one'} logs you out on every other device, and cancels a change of email that is not confirmed yet.`}
    >
      <Form form={form} action={hasOne ? 'Change Password' : 'Set Password'} {...look}>
        <input hidden readOnly autoComplete="username" value={user.email} />
        <ProofField key={round} form={form} />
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
