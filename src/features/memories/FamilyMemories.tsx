import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { MemoryBook } from '../../../cms/domain/brief/memories.ts'
import { toast } from '../../client/toast.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { OrderPanel } from '../orders/OrderPanel.tsx'
import { MemoryChoice } from './MemoryChoice.tsx'
import { MemoryLink } from './MemoryLink.tsx'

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

  async function send(action: string, body: object, done: string): Promise<void> {
    setBusy(true)
    setProblem('')
    try {
      await http.post(`${path}/${action}`, body)
      toast(done)
    } catch (error) {
      setProblem(errorMessage(error))
    }
    reload()
    setBusy(false)
  }

  if (failed && !book)
    return frame(<LoadFailed message="The memories could not be loaded." onRetry={reload} />)
  if (!book || (!book.canOpen && book.memories.length === 0)) return null
  const { url } = book
  return frame(
    <div className="grid gap-4">
      {book.memories.length > 0 && (
        <MemoryChoice
          {...{ book, busy }}
          onChoose={(changes) => void send('choose', changes, 'Your choice is saved.')}
          onDelete={(id) => void send('delete', { id }, 'The memory is deleted.')}
        />
      )}
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      {book.canOpen && (
        <MemoryLink
          {...{ path, book, reload }}
          onStop={() => void send('link', { open: false, seen: { url } }, 'The link is closed.')}
        />
      )}
    </div>,
  )
}
