import type { ReactElement } from 'react'
import type { Conversation, Party } from '../../../cms/domain/making/conversation.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Badge } from '../Badge.tsx'

const ROLES: Record<Party, string> = { customer: 'customer', artist: 'artist', admin: 'support' }

export function MessageList({
  messages,
  reader,
  newIds,
}: Conversation & { newIds: string[] }): ReactElement {
  return (
    <ol className="grid gap-3">
      {messages.map(({ id, author, authorName, text, createdAt }) => (
        <li
          key={id}
          className={`max-w-[88%] min-w-0 rounded-card px-4 py-3 ${author === reader ? 'justify-self-end bg-sand' : 'justify-self-start border bg-paper'}`}
        >
          <p className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
            <span className="font-semibold text-ink">
              {author === reader ? (
                'You'
              ) : (
                <>
                  <bdi>{authorName}</bdi>, {ROLES[author]}
                </>
              )}
            </span>
            <time dateTime={createdAt}>{formatMoment(createdAt)}</time>
            {newIds.includes(id) && <Badge tone="accent">New</Badge>}
          </p>
          <p dir="auto" className="mt-1 wrap-anywhere whitespace-pre-line">
            {text}
          </p>
        </li>
      ))}
    </ol>
  )
}
