import type { ReactElement } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { Panel } from '../../ui/login/Panel.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import type { OpenedLink } from './visit.ts'

const schema = z.object({ token: z.string() })

export function ConfirmNewAddress({ link }: { link: OpenedLink }): ReactElement {
  const form = useApiForm(schema, { token: link.token }, async (body) => {
    const { message } = await http.post<{ message: string }>('/api/users/confirm-email', body)
    toast(message, { afterNavigation: true })
    location.replace('/account')
  })
  return (
    <Panel
      title="Confirm your new email"
      intro={`From now on you will log in with ${readableAddress(link.email)}, and our mails will go there.`}
    >
      <Form form={form} action="Use This Address" />
    </Panel>
  )
}
