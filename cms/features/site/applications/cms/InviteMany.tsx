'use client'

import { Button, useAuth, useRouteCache } from '@payloadcms/ui'
import { type ReactNode, useState, useSyncExternalStore } from 'react'
import { http } from '../../../../browser/http.ts'
import {
  type InvitationResult,
  MAX_INVITATIONS,
} from '../../../../domain/artists/pasted-addresses.ts'
import type { User } from '../../../../payload-types.ts'
import { Subform } from '../../../platform/cms-look/Subform.tsx'
import '../../../platform/cms-look/ticket.css'
import './applications.css'

const OUTCOMES: Record<InvitationResult['outcome'], { label: string; tone: string }> = {
  invited: { label: 'Invited', tone: 'good' },
  already: { label: 'Already an artist', tone: 'quiet' },
  duplicate: { label: 'Listed twice', tone: 'quiet' },
  invalid: { label: 'Not invited', tone: 'waiting' },
  refused: { label: 'Not invited', tone: 'waiting' },
  failed: { label: 'Not invited', tone: 'waiting' },
}

function Results({ results }: { results: InvitationResult[] }): ReactNode {
  const invited = results.filter(({ outcome }) => outcome === 'invited')
  return (
    <>
      <h4 role="status">
        {invited.length} of {results.length} invited
      </h4>
      <ul aria-label="Results">
        {results.map(({ typed, outcome, message, artistId }, at) => (
          <li key={at}>
            <span className="state" data-tone={OUTCOMES[outcome].tone}>
              {OUTCOMES[outcome].label}
            </span>
            <bdi>
              {artistId ? <a href={`/cms/collections/artists/${artistId}`}>{typed}</a> : typed}
            </bdi>
            <small>{message}</small>
          </li>
        ))}
      </ul>
    </>
  )
}

/** Above a list, for admins. Whatever was not invited stays in the box, to be mended. */
export function InviteMany(): ReactNode {
  const { user } = useAuth<User>()
  const { clearRouteCache } = useRouteCache()
  const [isOpen, setOpen] = useState(false)
  const [addresses, setAddresses] = useState('')
  const [results, setResults] = useState<InvitationResult[]>([])
  // The list is drawn before its script runs, and a press until then would be lost.
  const isReady = useSyncExternalStore(
    () => () => {},
    () => true,
    () => false,
  )
  if (user?.role !== 'admin') return null

  async function invite(): Promise<void> {
    const sent = await http.post<{ results: InvitationResult[] }>('/api/artist-invitations', {
      addresses,
    })
    const left = sent.results.filter(({ outcome }) => OUTCOMES[outcome].tone === 'waiting')
    setResults(sent.results)
    setAddresses(left.map(({ typed }) => typed).join('\n'))
    clearRouteCache()
  }

  if (!isOpen) {
    return (
      <div className="invite-many">
        <Button
          margin={false}
          buttonStyle="secondary"
          disabled={!isReady}
          onClick={() => setOpen(true)}
        >
          Invite artists
        </Button>
      </div>
    )
  }
  return (
    <section className="invite-many ticket-card" aria-label="Invite artists">
      <h3>Invite artists</h3>
      <Subform label="Send invitations" onSubmit={invite} onCancel={() => setOpen(false)}>
        <label>
          Addresses
          <textarea
            data-name="addresses"
            rows={5}
            spellCheck={false}
            placeholder={'Ana Lee <ana@example.com>\nben@example.com, cleo@example.com'}
            value={addresses}
            onChange={({ target }) => setAddresses(target.value)}
          />
        </label>
        <small>
          Up to {MAX_INVITATIONS}, on lines of their own or between commas. Each gets a draft
          profile and an invitation, and accepts the artist terms before their first offer.
        </small>
      </Subform>
      {results.length > 0 && <Results results={results} />}
    </section>
  )
}
