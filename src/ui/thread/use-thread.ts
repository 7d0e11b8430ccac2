import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { type Query, useQuery } from '../../../cms/browser/use-query.ts'
import { useRefresh } from '../../../cms/browser/use-refresh.ts'
import { type Conversation, MESSAGES_A_PAGE } from '../../../cms/domain/making/conversation.ts'

const REFRESH_MS = 20_000

interface OpenThread extends Query<Conversation> {
  /** Those that were unread when they were shown. They keep their mark while the thread is open. */
  newIds: string[]
  logRef: RefObject<HTMLDivElement | null>
  showEarlier: () => void
}

/** Keeps a thread fresh, and marks it as read once it has really been on the screen. */
export function useThread(url: string, onRead?: () => void): OpenThread {
  const [from, setFrom] = useState<number>()
  const query = useQuery<Conversation>(
    `${url}?${from ? `from=${from}` : `last=${MESSAGES_A_PAGE}`}`,
  )
  const { data, reload } = query
  // The first page fixes where the thread begins, so that a new message pushes none out of view.
  if (data && !from) setFrom(data.earlier + 1)
  const showEarlier = (): void => setFrom(Math.max(1, (data?.earlier ?? 0) + 1 - MESSAGES_A_PAGE))
  const logRef = useRef<HTMLDivElement>(null)
  const [seenIds, setSeenIds] = useState<string[]>([])
  const unread = data?.messages.filter((message) => message.unread) ?? []
  const newIds = [...seenIds, ...unread.map(({ id }) => id)]
  const upTo = unread.at(-1)?.position

  const markRead = useEffectEvent((): void => {
    setSeenIds(newIds)
    http.post(`${url}/read`, { upTo }).then(onRead, () => undefined)
  })

  useEffect(() => {
    if (!upTo || !logRef.current) return
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return
      watcher.disconnect()
      markRead()
    })
    watcher.observe(logRef.current)
    return () => watcher.disconnect()
  }, [url, upTo])

  useRefresh(reload, REFRESH_MS)

  return { ...query, newIds, logRef, showEarlier }
}
