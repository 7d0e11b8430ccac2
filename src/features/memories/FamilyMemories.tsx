import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { MemoryBook } from '../../../cms/domain/brief/memories.ts'
import { copyLink } from '../../client/copy-link.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { MemoryChoice } from './MemoryChoice.tsx'

function frame(content: ReactElement): ReactElement {
  return (
    <OrderPanel title="Memories from the family" part="memories">
      {content}
    </OrderPanel>
  )
}

/** An order with no memories to show or ask for gets no panel. */
export function FamilyMemories({ orderId }: { orderId: string }): ReactElement | null {
  const path = `/api/orders/${orderId}/memories`
  const { data: book, failed, reload } = useQuery<MemoryBook>(path)
  const [busy, setBusy] = useState(false)
  const [problem, setProblem] = useState('')

  async function send(action: string, body: object, done?: string): Promise<void> {
    setBusy(true)
    setProblem('')
    try {
      await http.post(`${path}/${action}`, body)
      if (done) toast(done)
    } catch (error) {
      setProblem(errorMessage(error))
    }
    reload()
    setBusy(false)
  }

  if (failed)
    return frame(<LoadFailed message="The memories could not be loaded." onRetry={reload} />)
  if (!book || (!book.canOpen && book.memories.length === 0)) return null
  const { url } = book
  return frame(
    <div className="grid gap-4">
      {book.canOpen && (
        <p className="text-muted">
          Send a link to family and friends, and they can each add a memory without an account. They
          see only the first name and the occasion. It works for as long as you can correct the
          brief.
        </p>
      )}
      {url && (
        <TextField
          label="Memories link"
          readOnly
          value={url}
          onFocus={({ target }) => target.select()}
        />
      )}
      {book.canOpen && (
        <div className="flex flex-wrap gap-2">
          {url && (
            <Button variant="secondary" size="sm" onClick={() => void copyLink(url)}>
              Copy Memories Link
            </Button>
          )}
          <Button
            variant={url ? 'ghost' : 'secondary'}
            size="sm"
            busy={busy}
            onClick={() => void send('link', { open: !url })}
          >
            {url ? 'Stop Collecting' : 'Collect Memories'}
          </Button>
        </div>
      )}
      {book.memories.length > 0 && (
        <MemoryChoice
          {...{ book, busy }}
          onChoose={(ids) => void send('choose', { ids }, 'Your choice is saved.')}
          onDelete={(id) => void send('delete', { id }, 'The memory is deleted.')}
        />
      )}
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
    </div>,
  )
}
