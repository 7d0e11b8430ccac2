import { useState, type ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { leaveAccount } from '../../client/log-out.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { PasswordCheck } from './PasswordCheck.tsx'
import { Section } from './Section.tsx'

async function deleteAccount(body: object): Promise<void> {
  leaveAccount((await http.post<{ message: string }>('/api/users/delete-account', body)).message)
}

export function DeleteAccount(): ReactElement {
  const [isOpen, setOpen] = useState(false)
  return (
    <Section
      title="Delete account"
      about="Possible once every song that you have paid for is delivered or refunded."
    >
      <Button variant="danger" onClick={() => setOpen(true)}>
        Delete My Account
      </Button>
      <Dialog
        open={isOpen}
        onClose={() => setOpen(false)}
        title="Delete your account?"
        description="This cannot be undone."
      >
        <ul className="mb-5 grid list-disc gap-1.5 pl-5">
          <li>
            Your stories, songs and messages are erased.{' '}
            <a className="link" href="/dashboard">
              Download your songs first.
            </a>
          </li>
          <li>A published review stays, without your name.</li>
          <li>Our books keep what was paid and when, but not by whom.</li>
        </ul>
        <PasswordCheck action="Delete for Good" variant="danger" send={deleteAccount} />
      </Dialog>
    </Section>
  )
}
