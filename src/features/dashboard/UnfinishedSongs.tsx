import { type ReactElement, useState } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { UnfinishedSong } from '../../../cms/domain/orders/draft.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { discardDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { draftPath } from '../../client/unfinished-songs.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'

/** The drafts that have no order yet. One that has is shown as that order. */
export function UnfinishedSongs(): ReactElement | null {
  const { data, failed, reload } = useQuery<{ drafts: UnfinishedSong[] }>('/api/drafts')
  const [deleting, setDeleting] = useState<UnfinishedSong | null>(null)
  const songs = data?.drafts.filter(({ unpaidOrder }) => !unpaidOrder) ?? []

  async function erase({ id }: UnfinishedSong): Promise<void> {
    setDeleting(null)
    await discardDraft(id).then(
      () => toast('Draft erased'),
      (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
    )
    reload()
  }

  if (failed) return <LoadFailed message="Failed to load your unfinished songs" onRetry={reload} />
  if (songs.length === 0) return null
  return (
    <section aria-labelledby="unfinished-songs" className="card min-w-0">
      <h2 id="unfinished-songs" className="title-sm">
        Unfinished songs
      </h2>
      <p className="text-sm text-muted">Each is kept for 30 days after you last change it.</p>
      <ul className="mt-2 divide-y">
        {songs.map((song) => (
          <li key={song.id} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-3 last:pb-0">
            <p className="min-w-0 grow basis-64">
              <bdi className="block truncate font-semibold">{song.title}</bdi>
              <span className="text-sm text-muted">{`Changed on ${formatDate(new Date(song.editedAt))}`}</span>
            </p>
            <a href={draftPath(song.id)} className="btn btn-sm btn-secondary">
              Continue <span className="sr-only">{song.title}</span>
            </a>
            <Button variant="ghost" size="sm" onClick={() => setDeleting(song)}>
              Erase <span className="sr-only">{song.title}</span>
            </Button>
          </li>
        ))}
      </ul>
      {deleting && (
        <Dialog
          open
          title="Erase this draft?"
          description={`Everything that you wrote for “${deleting.title}” is erased. This cannot be undone.`}
          onClose={() => setDeleting(null)}
        >
          <div className="flex flex-wrap justify-end gap-3 *:max-sm:grow">
            <Button variant="secondary" onClick={() => setDeleting(null)}>
              Keep My Draft
            </Button>
            <Button variant="danger" onClick={() => erase(deleting)}>
              Erase Draft
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  )
}
