import type { ReactElement } from 'react'
import { newcomerSchema } from '../../../cms/domain/accounts/mailed-code.ts'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { askForCode, type AwaitedCode } from './awaited-code.ts'
import { EmailField, type EntranceProps } from './EmailField.tsx'
import { TermsNote } from './TermsNote.tsx'

interface Props extends EntranceProps {
  fullName: string
  /** False while someone moves through the tabs, who must keep the focus there. */
  takesFocus: boolean
  onSent: (awaited: AwaitedCode) => void
}

export function AskForCode({ email, onEmail, fullName, takesFocus, onSent }: Props): ReactElement {
  const form = useApiForm(newcomerSchema, { email, fullName }, async (who) => {
    onSent(await askForCode(who))
  })
  return (
    <>
      <Form form={form} action="Email Me a Code">
        <EmailField
          autoFocus={takesFocus}
          autoComplete="email"
          enterKeyHint="send"
          onEmail={onEmail}
          {...form.field('email')}
        />
        <TextField
          label="Your name (optional)"
          hint="For your receipt and your artist, if you are new here."
          autoComplete="name"
          {...form.field('fullName')}
        />
      </Form>
      <TermsNote lead="If you are new, the code makes your account, and" />
    </>
  )
}
