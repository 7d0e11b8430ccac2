import type { ReactElement } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { MESSAGE_MAX, messageSchema, type Party } from '../../../cms/domain/making/conversation.ts'
import { Form } from '../Form.tsx'
import { LoadFailed } from '../LoadFailed.tsx'
import { Loading } from '../Loading.tsx'
import { TextArea } from '../TextArea.tsx'
import { useApiForm } from '../use-api-form.ts'
import { MessageList } from './MessageList.tsx'
import { ShowEarlier } from './ShowEarlier.tsx'
import { useThread } from './use-thread.ts'

interface Props {
  orderId: string
  /** Called once unread messages have been marked as read. */
  onRead?: () => void
}

const READERS: Record<Party, string> = {
  customer: 'Your artist and our team can read this.',
  artist: 'The customer and the shop can read this.',
  admin: 'The customer and the artist can read this.',
}

/** An order's messages, for whoever is logged in. Put it under a heading, keyed by its order. */
export function Thread({ orderId, onRead }: Props): ReactElement {
  const url = `/api/orders/${orderId}/messages`
  const { data, failed, reload, newIds, logRef, showEarlier } = useThread(url, onRead)
  const form = useApiForm(
    messageSchema,
    { text: '' },
    async (message) => {
      await http.post(url, { ...message, upTo: data?.messages.at(-1)?.position ?? 0 })
      reload()
      return 'clear'
    },
    { keepAs: `message ${orderId}` },
  )

  if (!data && failed) return <LoadFailed message="Failed to load the messages" onRetry={reload} />
  if (!data) return <Loading label="Loading the messages..." className="h-40" />
  return (
    <div className="grid min-w-0 gap-4">
      <ShowEarlier count={data.earlier} onClick={showEarlier} />
      <div role="log" aria-label="Messages" ref={logRef}>
        {data.messages.length > 0 ? (
          <MessageList {...data} newIds={newIds} />
        ) : (
          <p className="text-muted">
            {data.mayWrite
              ? 'No messages yet. Anything about this song can be asked or added here.'
              : 'No messages.'}
          </p>
        )}
      </div>
      {data.mayWrite && (
        <Form form={form} action="Send Message" variant="secondary" compact>
          <TextArea
            label="Your message"
            hint={READERS[data.reader]}
            rows={3}
            dir="auto"
            limit={MESSAGE_MAX}
            {...form.field('text')}
          />
        </Form>
      )}
    </div>
  )
}
