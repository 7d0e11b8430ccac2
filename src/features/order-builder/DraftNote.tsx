import { useStore } from '@nanostores/react'
import { useState, type ReactElement } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { $draft, $keptIn, discardDraft } from './draft-store.ts'

const KEPT = {
  account: 'Your draft is saved in your account.',
  browser: 'Your draft is saved on this device.',
  nowhere: 'This browser does not let us save your draft.',
}

/** Says where the draft is kept, and has a button for a clean page. */
export function DraftNote(): ReactElement {
  const draft = useStore($draft, { ssr: 'initial' })
  const keptIn = useStore($keptIn, { ssr: 'initial' })
  const [asking, setAsking] = useState(false)

  function startOver(): void {
    discardDraft().then(
      () => setAsking(false),
      (error: unknown) => toast(errorMessage(error), { tone: 'error' }),
    )
  }

  return (
    <div className="mt-5 flex min-h-11 flex-wrap items-center gap-x-2 text-sm text-muted">
      {draft && (
        <>
          <p>{KEPT[keptIn]}</p>
          <button type="button" className="link min-h-11" onClick={() => setAsking(true)}>
            Start over
          </button>
        </>
      )}
      <Dialog
        open={asking}
        onClose={() => setAsking(false)}
        title="Start over?"
        description="This erases your choices and everything you have written."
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
