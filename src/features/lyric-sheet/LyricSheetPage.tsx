import { ArrowLeft, Printer } from 'lucide-react'
import type { ReactElement } from 'react'
import type { LyricSheet } from '../../../cms/domain/lyric-sheet.ts'
import { errorMessage, HttpError } from '../../client/http.ts'
import { useAnswer } from '../../client/use-answer.ts'
import { Button } from '../../ui/Button.tsx'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { Sheet } from './Sheet.tsx'

function Printable({ isAdmin }: { isAdmin: boolean }): ReactElement {
  const orderId = encodeURIComponent(new URLSearchParams(location.search).get('order') || 'none')
  const { data, failed, error, reload } = useAnswer<LyricSheet>(
    `/api/orders/${orderId}/lyric-sheet`,
  )
  const back = isAdmin ? `/cms/collections/orders/${orderId}` : `/dashboard?order=${orderId}`
  const isRefused = error instanceof HttpError && error.status >= 400 && error.status < 500
  return (
    <>
      <div className="mb-5 flex items-center justify-between gap-3 print:hidden">
        <a href={back} className="btn btn-ghost btn-sm -ml-4">
          <ArrowLeft /> The order
        </a>
        {data?.lyrics && (
          <Button size="sm" onClick={() => print()}>
            <Printer /> Print Lyric Sheet
          </Button>
        )}
      </div>
      {data?.lyrics && <Sheet {...data} lyrics={data.lyrics} />}
      {!data && !failed && (
        <div role="status" className="skeleton h-96">
          <span className="sr-only">Loading the lyrics...</span>
        </div>
      )}
      {(data ? !data.lyrics : failed) && (
        <div className="empty">
          <h1 className="title-sm">Lyric sheet</h1>
          {!data && <p role="alert">{errorMessage(error, 'Failed to load the lyrics')}</p>}
          {!data && !isRefused && (
            <Button variant="secondary" onClick={reload}>
              Try Again
            </Button>
          )}
          {data && (
            <p>
              This song came without its lyrics.
              {!isAdmin && ' Send a message from your order, and we will add them.'}
            </p>
          )}
          {data && isAdmin && (
            <a href={`/cms/collections/songs/${data.songId}`} className="link">
              Add the lyrics
            </a>
          )}
        </div>
      )}
    </>
  )
}

export function LyricSheetPage(): ReactElement {
  return <RequireLogin>{(user) => <Printable isAdmin={user.role === 'admin'} />}</RequireLogin>
}
