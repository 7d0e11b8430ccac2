import type { ReactElement } from 'react'
import {
  type Conversation,
  type Message,
  NAMELESS_CUSTOMER,
  type Party,
} from '../../../cms/domain/making/conversation.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Badge } from '../Badge.tsx'

const ROLES: Record<Party, string> = { customer: 'customer', artist: 'artist', admin: 'support' }

export function MessageList({
  messages,
  reader,
  newIds,
}: Conversation & { newIds: string[] }): ReactElement {
  const isOwn = (message: Message): boolean =>
    message.author === reader && !message.byPreviousArtist
  return (
    <ol className="grid gap-3">
      {messages.map((message) => (
        <li
          key={message.id}
          className={`max-w-[88%] min-w-0 rounded-card px-4 py-3 ${isOwn(message) ? 'justify-self-end bg-sand' : 'justify-self-start border bg-paper'}`}
        >
          <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
            <span className="font-semibold text-ink">
              {isOwn(message) ? (
                'You'
              ) : message.authorName === NAMELESS_CUSTOMER ? (
                NAMELESS_CUSTOMER
              ) : (
                <>
                  <bdi>{message.authorName}</bdi>,{' '}
                  {message.byPreviousArtist ? 'previous artist' : ROLES[message.author]}
                </>
              )}
            </span>
            <time dateTime={message.createdAt}>{formatMoment(message.createdAt)}</time>
            {newIds.includes(message.id) && <Badge tone="accent">New</Badge>}
          </p>
          <p dir="auto" className="mt-1 wrap-anywhere whitespace-pre-line">
            {message.text}
          </p>
        </li>
      ))}
    </ol>
  )
}
