import { type ReactElement, useState } from 'react'
import { errorMessage, http, isStale } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { StudioTerms, TermsText } from '../../../cms/domain/artists/artist-terms.ts'
import { Button } from '../../ui/Button.tsx'
import { Awaited } from './Awaited.tsx'

const PATH = '/api/studio/terms'

function dayOf(time: string): string {
  return new Date(time).toLocaleDateString('en-US', { dateStyle: 'long' })
}

/** The server wrote this HTML from rich text, with everything typed escaped. */
function Text({ terms }: { terms: TermsText }): ReactElement {
  return (
    <div
      role="document"
      aria-label={`Artist terms, version ${terms.version}`}
      tabIndex={0}
      className="prose max-h-[26rem] overflow-y-auto rounded-xl border p-5 wrap-anywhere"
      dangerouslySetInnerHTML={{ __html: terms.html }}
    />
  )
}

function request({ state, acceptedVersion }: StudioTerms): string {
  if (state === 'required')
    return 'Customers buy rights in your songs, so we need your yes before your first offer.'
  return acceptedVersion
    ? 'We have changed our terms. Please read the new version. Your offers carry on meanwhile.'
    : 'Customers buy rights in your songs, so please read our terms. Your offers carry on meanwhile.'
}

/** The newest terms with the way to accept them, and whatever was accepted before. It has no heading. */
export function ArtistTerms({ onAccepted }: { onAccepted?: () => void }): ReactElement {
  const query = useQuery<StudioTerms>(PATH)
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState('')
  const { data, reload } = query
  if (!data) return <Awaited query={query} />
  const { current, state, accepted } = data
  const earlier = accepted.filter(({ version }) => version !== current.version)

  async function accept(): Promise<void> {
    setBusy(true)
    setProblem('')
    try {
      await http.post(PATH, { version: current.version })
      reload()
      onAccepted?.()
    } catch (error) {
      setProblem(errorMessage(error))
      if (isStale(error)) reload()
    }
    setBusy(false)
  }

  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      {state === 'accepted' && accepted[0] ? (
        <p role="status" className="notice notice-success">
          You accepted version {current.version} on {dayOf(accepted[0].acceptedAt)}.
        </p>
      ) : (
        <p>{request(data)}</p>
      )}
      {state === 'asked' && earlier.length > 0 && current.changes && (
        <p className="notice whitespace-pre-line">What changed: {current.changes}</p>
      )}
      <Text key={current.version} terms={current} />
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      {state !== 'accepted' && (
        <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
          <Button busy={busy} onClick={() => void accept()}>
            Accept the Terms
          </Button>
          <p className="text-sm text-muted">
            Version {current.version}, of {dayOf(current.publishedAt)}
          </p>
        </div>
      )}
      {earlier.map((terms) => (
        <details key={terms.version}>
          <summary className="link inline-flex min-h-11 cursor-pointer items-center">
            Version {terms.version}, which you accepted on {dayOf(terms.acceptedAt)}
          </summary>
          <Text terms={terms} />
        </details>
      ))}
    </div>
  )
}
