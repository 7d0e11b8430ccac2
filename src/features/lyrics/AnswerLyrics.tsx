import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import {
  CHANGES_TEXT_MAX,
  changesSchema,
  formatTimeLeft,
  type LyricRound,
} from '../../../cms/domain/making/lyrics.ts'
import { LYRICS_HOURS } from '../../../cms/domain/orders/lyrics-first.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { LyricsPage } from './LyricsPage.tsx'

interface Props {
  orderId: string
  round: LyricRound
  caption: string
  mayAskForChanges: boolean
  secondsLeft: number
  /** Reads the order again. A refusal is passed up, since it may take this form away. */
  onTried: (refusal: string | null) => void
}

const noteSchema = z.pick(changesSchema, { text: true })

/** The name under which an unsent note is kept. */
export function noteName(orderId: string): string {
  return `lyric changes ${orderId}`
}

function ChangesForm({ orderId, round, caption, secondsLeft, onTried }: Props): ReactElement {
  const [lines, setLines] = useState<number[]>([])
  const form = useApiForm(
    noteSchema,
    { text: '' },
    async ({ text }) => {
      const body = { text, lines, seen: { lyrics: round.number } }
      await http.post(`/api/orders/${orderId}/lyrics/changes`, body).catch((error: unknown) => {
        onTried(errorMessage(error))
        throw error
      })
      toast('Changes requested', { description: 'We will write when the new lyrics are ready.' })
      onTried(null)
    },
    { keepAs: noteName(orderId) },
  )
  const mark = (number: number, wanted: boolean): void =>
    setLines(wanted ? [...lines, number] : lines.filter((other) => other !== number))
  return (
    <Form form={{ ...form, problem: undefined }} action="Send Changes" compact>
      <fieldset className="min-w-0">
        <legend ref={showLegend} tabIndex={-1} className="field-label mb-2 scroll-mt-20">
          Tick the lines that should change
        </legend>
        <LyricsPage text={round.text} caption={caption} marked={lines} onMark={mark} />
      </fieldset>
      <TextArea
        label="What should change?"
        hint={`You can ask once, so put everything in this note. It uses up no revision. What is left of your ${LYRICS_HOURS} hours, now ${formatTimeLeft(secondsLeft)}, is kept for reading the new lyrics.`}
        dir="auto"
        rows={4}
        limit={CHANGES_TEXT_MAX}
        {...form.field('text')}
      />
    </Form>
  )
}

function showLegend(legend: HTMLElement | null): void {
  legend?.focus()
}

/** Give it the round's id as its key, so that marks never outlast the lyrics they were made on. */
export function AnswerLyrics(props: Props): ReactElement {
  const { orderId, round, caption, mayAskForChanges, onTried } = props
  const [isMarking, setMarking] = useState(() => Boolean(unsavedWords(noteName(orderId)).read()))
  const [isAsking, setAsking] = useState(false)
  const [busy, setBusy] = useState(false)

  async function approve(): Promise<void> {
    setBusy(true)
    try {
      await http.post(`/api/orders/${orderId}/lyrics/approve`, { seen: { lyrics: round.number } })
      unsavedWords(noteName(orderId)).write(null)
      toast('Lyrics approved', { description: 'The song can now be recorded.' })
      onTried(null)
    } catch (error) {
      onTried(errorMessage(error))
    }
    setBusy(false)
  }

  if (isMarking && mayAskForChanges) {
    return (
      <>
        <ChangesForm {...props} />
        <button
          type="button"
          className="link min-h-11 justify-self-start text-sm"
          onClick={() => setMarking(false)}
        >
          Back to reading
        </button>
      </>
    )
  }
  return (
    <>
      <LyricsPage text={round.text} caption={caption} />
      <div className="flex flex-wrap gap-2 *:max-sm:grow">
        <Button busy={busy} onClick={() => setAsking(true)}>
          Approve the Lyrics
        </Button>
        {mayAskForChanges && (
          <Button variant="secondary" onClick={() => setMarking(true)}>
            Ask for Changes
          </Button>
        )}
      </div>
      {isAsking && (
        <Confirm
          action="Yes, Approve"
          keep="Not Yet"
          variant="primary"
          onConfirm={() => void approve()}
          onClose={() => setAsking(false)}
        >
          The song will be recorded with these words. Are the names, dates and facts right?
        </Confirm>
      )}
      {!mayAskForChanges && (
        <p className="text-sm text-muted">
          You have had your round of changes. If something is still wrong, send a message below, and
          it can be mended before the recording.
        </p>
      )}
    </>
  )
}
