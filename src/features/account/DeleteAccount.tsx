import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { describeOwed, type OwedToAccount } from '../../../cms/domain/accounts/owed-to-account.ts'
import { leaveAccount } from '../../client/log-out.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { ProofCheck } from './ProofCheck.tsx'
import { Section } from './Section.tsx'

function Deletion({ owed, onRefused }: OwedToAccount & { onRefused: () => void }): ReactElement {
  const listed = owed.map(describeOwed)
  // The tick counts only for the list that it was made under.
  const [givenUp, setGivenUp] = useState<string | null>(null)
  const giveUpExtras = givenUp === listed.join()
  const mustWait = owed.some(({ kind }) => kind !== 'extras')

  async function deleteAccount(proof: object): Promise<void> {
    const body = { ...proof, giveUpExtras, seen: giveUpExtras ? { owed: listed } : undefined }
    try {
      leaveAccount(
        (await http.post<{ message: string }>('/api/users/delete-account', body)).message,
      )
    } catch (error) {
      onRefused()
      throw error
    }
  }

  return (
    <>
      {owed.length > 0 && (
        <div className="notice notice-warning mb-5 grid gap-2">
          <p className="font-semibold">We still owe you</p>
          <ul className="list-disc pl-5">
            {owed.map((item) => (
              <li key={item.kind + item.orderNumber}>{describeOwed(item)}</li>
            ))}
          </ul>
          {mustWait ? (
            <p>Your account can be deleted once no song and no money is owed to you.</p>
          ) : (
            <label className="flex min-h-11 items-center gap-3">
              <input
                type="checkbox"
                className="size-5"
                checked={giveUpExtras}
                onChange={({ target }) => setGivenUp(target.checked ? listed.join() : null)}
              />
              I give this up, with no refund
            </label>
          )}
        </div>
      )}
      <ul className="mb-5 grid list-disc gap-1.5 pl-5">
        <li>
          Your stories, songs and messages are erased.{' '}
          <a className="link" href="/dashboard">
            Download your songs first.
          </a>
        </li>
        <li>
          Your gift links and the codes on printed cards stop working, for everyone who has one.
        </li>
        <li>A published review stays, without your name.</li>
        <li>Our books keep what was paid and when, but not by whom.</li>
      </ul>
      <ProofCheck action="Delete for Good" variant="danger" send={deleteAccount} />
    </>
  )
}

export function DeleteAccount(): ReactElement {
  const [isOpen, setOpen] = useState(false)
  // If this cannot be read, the server's refusal still names what is owed.
  const { data, reload } = useQuery<OwedToAccount>(isOpen ? '/api/users/still-owed' : null)
  const owed = data?.owed ?? []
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
        <Deletion owed={owed} onRefused={reload} />
      </Dialog>
    </Section>
  )
}
