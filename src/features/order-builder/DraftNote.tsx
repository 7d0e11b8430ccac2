import { useStore } from '@nanostores/react'
import { type ReactElement, useState } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import { sameChoices } from '../../../cms/domain/orders/draft-edits.ts'
import { hasWords } from '../../../cms/domain/orders/draft.ts'
import { $draft, $keptIn, $refusal, discardDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { $unfinished, NEW_SONG_PATH } from '../../client/unfinished-songs.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'

const KEPT = {
  account: 'Your draft is saved in your account.',
  browser: 'Your draft is saved on this device.',
  nowhere: 'This browser does not let us save your draft.',
}

/** Says where the draft is kept, and has a button for a clean page. */
export function DraftNote(): ReactElement {
  const draft = useStore($draft, { ssr: 'initial' })
  const keptIn = useStore($keptIn, { ssr: 'initial' })
  const refusal = useStore($refusal, { ssr: 'initial' })
  const songs = useStore($unfinished, { ssr: 'initial' })
  const order = songs.find(({ id }) => id === draft?.id)?.unpaidOrder
  const [asking, setAsking] = useState(false)

  function startOver(): void {
    const id = draft?.id
    discardDraft().then(
      () => {
        $unfinished.set(songs.filter((song) => song.id !== id))
        setAsking(false)
      },
      (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
    )
  }

  return (
    <div className="mt-5 flex min-h-11 flex-wrap items-center gap-x-2 text-sm text-muted">
      {draft && !sameChoices(draft, null) && (
        <>
          <p>{`${KEPT[keptIn]} ${refusal ?? ''}`}</p>
          {keptIn === 'account' && hasWords(draft) && (
            <a href={NEW_SONG_PATH} className="link mr-2 inline-flex min-h-11 items-center">
              Keep it and start another song
            </a>
          )}
          <button type="button" className="link min-h-11" onClick={() => setAsking(true)}>
            Start over
          </button>
        </>
      )}
      <Dialog
        open={asking}
        onClose={() => setAsking(false)}
        title="Start over?"
        description={`This erases your choices and everything you have written${order ? `, and discards your unpaid order ${order.number}` : ''}.`}
      >
        <div className="flex flex-wrap justify-end gap-3">
          <Button variant="secondary" onClick={() => setAsking(false)}>
            Keep My Draft
          </Button>
          <Button variant="danger" onClick={startOver}>
            Erase Draft
          </Button>
        </div>
      </Dialog>
    </div>
  )
}
