import type { ReactElement } from 'react'
import { type Proof, proofSchema } from '../../../cms/domain/accounts/proof.ts'
import { Form } from '../../ui/Form.tsx'
import { NO_PROOF, ProofField } from '../../ui/login/ProofField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

interface Props {
  action: string
  variant?: 'danger'
  send: (proof: Proof) => Promise<void>
}

/** Asks for the password or a mailed code before something that cannot be undone. */
export function ProofCheck({ send, ...button }: Props): ReactElement {
  const form = useApiForm(proofSchema, NO_PROOF, send)
  return (
    <Form form={form} {...button}>
      <ProofField form={form} />
    </Form>
  )
}
