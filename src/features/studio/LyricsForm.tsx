import { type ReactElement, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import { briefWords } from '../../../cms/domain/brief/brief-correction.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import { SONG_LIMITS } from '../../../cms/domain/files/uploads.ts'
import { formatTimeLeft, lyricsText } from '../../../cms/domain/making/lyrics.ts'
import type { Wishes } from '../../../cms/domain/orders/wishes.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { WrittenChecklist } from '../lyrics/WrittenChecklist.tsx'
import { lyricsName } from './UnsentWords.tsx'

interface Props {
  order: StudioOrderDetails
  /** Undefined until they have been read. */
  wishes: Wishes | null | undefined
  /** Called after each try, since a refusal can mean that the order has moved on. */
  onTried: (sent: boolean) => void
}

export function LyricsForm({ order, wishes, onTried }: Props): ReactElement {
  const last = order.lyricRounds.at(-1)
  const { attach, read, forget } = useKeptFields(lyricsName(order.id))
  const [lyrics, setLyrics] = useState(() => read().lyrics ?? last?.text ?? '')
  const [problem, setProblem] = useState<string>()
  const [busy, setBusy] = useState(false)

  async function post(typed: FormData): Promise<string | undefined> {
    const { data: text, error } = lyricsText.safeParse(lyrics)
    if (error) return error.issues[0]?.message
    if (text === last?.text && last.outcome !== 'changes' && last.outcome !== 'closed')
      return 'The customer has had these very lyrics. Change them, or leave them as they are.'
    const brief = wishes === undefined ? undefined : briefWords({ ...order, wishes })
    const seen = { brief, lyricsState: order.lyricsFirst?.state }
    return http
      .post(`/api/orders/${order.id}/lyrics`, { text, ticked: typed.getAll('ticked'), seen })
      .then(
        () => undefined,
        (refusal: unknown) => errorMessage(refusal),
      )
  }

  async function send(form: HTMLFormElement): Promise<void> {
    setBusy(true)
    const found = await post(new FormData(form))
    setBusy(false)
    setProblem(found)
    if (found) form.querySelector('textarea')?.focus()
    else {
      forget()
      toast('Lyrics sent', { description: 'Your clock stops while the customer has them.' })
    }
    onTried(!found)
  }

  return (
    <form
      ref={attach}
      method="post"
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault()
        void send(event.currentTarget)
      }}
    >
      <TextArea
        name="lyrics"
        label={last ? 'New lyrics' : 'Lyrics'}
        hint="Leave an empty line between verses."
        dir="auto"
        rows={12}
        limit={SONG_LIMITS.lyrics}
        value={lyrics}
        onChange={({ target }) => setLyrics(target.value)}
        error={problem}
      />
      <WrittenChecklist {...{ wishes, lyrics }} />
      <p className="text-sm text-muted">
        {`The customer has ${formatTimeLeft(order.lyricsFirst?.secondsLeft ?? 0)} to answer, and your deadline moves on by as long as they take.`}
      </p>
      <Button type="submit" busy={busy}>
        Send the Lyrics
      </Button>
    </form>
  )
}
