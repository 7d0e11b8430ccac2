import { type ReactElement, useState } from 'react'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import { briefWords, type BriefWords } from '../../../cms/domain/brief/brief-correction.ts'
import { untickedProblem } from '../../../cms/domain/brief/lyrics-check.ts'
import type { StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import {
  MEGABYTE,
  SONG_FILE_TYPES,
  SONG_LIMITS,
  songTooLarge,
  uploadForm,
} from '../../../cms/domain/files/uploads.ts'
import { TIMES_STAY_BEHIND } from '../../../cms/domain/making/kept-details.ts'
import { withoutTimes } from '../../../cms/domain/making/lrc.ts'
import { approvedLyrics } from '../../../cms/domain/making/lyrics.ts'
import { haveSameWords, NOT_AS_APPROVED } from '../../../cms/domain/making/same-words.ts'
import { SONG_KIND_LABELS, type SongKind } from '../../../cms/domain/making/song-states.ts'
import type { Wishes } from '../../../cms/domain/orders/wishes.ts'
import { isSame } from '../../../cms/domain/values/is-same.ts'
import type { Song } from '../../../cms/payload-types.ts'
import { toast } from '../../client/toast.ts'
import { AiUseField } from '../../ui/AiUseField.tsx'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import { LyricsChecklist } from '../brief/LyricsChecklist.tsx'
import { Part } from './Part.tsx'
import { takeName } from './UnsentWords.tsx'

interface Props {
  order: StudioOrderDetails
  /** Undefined until they have been read. */
  wishes: Wishes | null | undefined
  /** Called after each try, since a refusal can mean that the order has moved on. */
  onTried: (refusal: Problem | null) => void
}

export interface Problem {
  field: string
  message: string
}

const REQUIRED: Problem[] = [
  { field: 'title', message: 'Title is required' },
  { field: 'lyrics', message: 'Lyrics are required' },
  { field: 'aiUse', message: 'Please declare whether AI was used' },
]

const CORRECTED: Problem = {
  field: 'song',
  message:
    'Meanwhile the brief was corrected, so nothing was sent. Please read it again, and then send your song.',
}

const HOW_TO_TIME = 'Plain text, or LRC if you have it. You can also time them after the upload.'

type Chosen = { kind: SongKind; file: File }[]

/** The instrumental goes first, so that it is there when the song is delivered. */
function chosenFiles(typed: FormData, kinds: SongKind[]): Chosen {
  return kinds.toReversed().flatMap((kind) => {
    const file = typed.get(kind)
    return file instanceof File && file.name ? [{ kind, file }] : []
  })
}

function problemWith(
  chosen: Chosen,
  typed: FormData,
  { order: { upload }, wishes }: Omit<Props, 'onTried'>,
): Problem | null {
  const large = chosen.find(({ file }) => file.size >= upload.maxMegabytes * MEGABYTE)
  if (large) return { field: large.kind, message: songTooLarge(upload.maxMegabytes) }
  if (chosen.length === 0)
    return { field: upload.kinds[0] ?? 'song', message: 'Please select an audio file' }
  if (!chosen.some(({ kind }) => kind === 'song')) return null
  const unticked = untickedProblem(wishes, typed.getAll('ticked'))
  const missing = REQUIRED.find(({ field }) => !String(typed.get(field)).trim())
  return missing ?? (unticked ? { field: 'ticked', message: unticked } : null)
}

/** The order's new state is at the top. The emptied form would look as if nothing was sent. */
function returnToTop(): void {
  scrollTo({ top: 0 })
  document.querySelector('main')?.focus({ preventScroll: true })
}

export function UploadForm({ order, wishes, onTried }: Props): ReactElement {
  const { kinds, maxMegabytes, checked } = order.upload
  // A withdrawn file's words may be another order's.
  const last = order.files.find(({ kind, state }) => kind === 'song' && state !== 'withdrawn')
  const { attach, read, forget } = useKeptFields(takeName(order.id))
  const approved = approvedLyrics(order.lyricRounds)
  const newest =
    approved && approved.sentAt > (last?.createdAt ?? '') ? approved.text : last?.lyrics
  const [lyrics, setLyrics] = useState(() => read().lyrics ?? newest ?? '')
  const plain = withoutTimes(lyrics)
  const differs = approved && order.stage !== 'revising' && !haveSameWords(plain, approved.text)
  const brief = wishes === undefined ? undefined : briefWords({ ...order, wishes })
  // A correction that arrives while the form is being filled in may be off the screen.
  const [briefAtStart, setBriefAtStart] = useState<BriefWords>()
  const [progress, setProgress] = useState<number | null>(null)
  const [problem, setProblem] = useState<Problem | null>(null)
  const errorOf = (field: string): string | undefined =>
    problem?.field === field ? problem.message : undefined

  async function sendOne(typed: FormData, kind: SongKind, file: File): Promise<Problem | null> {
    const words = [...typed].filter(([, value]) => typeof value === 'string')
    const details =
      kind === 'song'
        ? { ...Object.fromEntries(words), ticked: typed.getAll('ticked'), seen: { brief } }
        : { title: typed.get('title') ?? last?.title }
    setProgress(0)
    try {
      const form = uploadForm(file, { ...details, kind, order: order.id })
      const { doc } = await http.upload<{ doc: Song }>('/api/songs', form, {
        onProgress: setProgress,
      })
      if (kind === 'song') forget()
      const description = doc.soundNotes
        ? 'Please read the notes on it under Recordings.'
        : undefined
      toast(`${SONG_KIND_LABELS[kind]} uploaded`, { description })
      return null
    } catch (error) {
      const named = error instanceof HttpError ? error.problems[0]?.field : undefined
      const field = named === 'title' || named === 'lyrics' || named === 'ticked' ? named : kind
      return { field, message: errorMessage(error) }
    }
  }

  async function send(element: HTMLFormElement): Promise<void> {
    const typed = new FormData(element)
    const input = (name: string): HTMLInputElement | null => element.querySelector(`[name=${name}]`)
    const chosen = chosenFiles(typed, kinds)
    let found = problemWith(chosen, typed, { order, wishes })
    if (briefAtStart && !isSame(briefAtStart, brief) && chosen.some(({ kind }) => kind === 'song'))
      found = CORRECTED
    setBriefAtStart(undefined)
    setProblem(found)
    for (const { kind, file } of chosen) {
      found ??= await sendOne(typed, kind, file)
      const sent = !found && input(kind)
      if (sent) sent.value = ''
    }
    setProgress(null)
    setProblem(found)
    if (found) input(found.field)?.focus()
    else returnToTop()
    onTried(found)
  }

  return (
    <Part title={last ? 'Upload a new take' : 'Upload the song'} raised>
      <form
        ref={attach}
        method="post"
        noValidate
        className="grid grid-cols-1 gap-4"
        onChange={() => setBriefAtStart(briefAtStart ?? brief)}
        onSubmit={(event) => {
          event.preventDefault()
          void send(event.currentTarget)
        }}
      >
        {kinds.map((kind) => (
          <TextField
            key={kind}
            name={kind}
            type="file"
            accept={SONG_FILE_TYPES}
            label={`${SONG_KIND_LABELS[kind]} file`}
            hint={`MP3, WAV or M4A, under ${maxMegabytes}MB.`}
            error={errorOf(kind)}
          />
        ))}
        {kinds.includes('song') && (
          <>
            <TextField
              name="title"
              label="Title"
              dir="auto"
              defaultValue={last?.title}
              error={errorOf('title')}
            />
            <TextArea
              name="lyrics"
              label="Lyrics"
              hint={differs ? NOT_AS_APPROVED : last?.isTimed ? TIMES_STAY_BEHIND : HOW_TO_TIME}
              dir="auto"
              rows={8}
              limit={SONG_LIMITS.lyrics}
              counted={plain}
              value={lyrics}
              onChange={({ target }) => setLyrics(target.value)}
              error={errorOf('lyrics')}
            />
            <LyricsChecklist
              key={last?.id}
              name={order.recipientName}
              wishes={wishes}
              lyrics={plain}
              error={errorOf('ticked')}
            />
            <AiUseField required error={errorOf('aiUse')} />
          </>
        )}
        {progress !== null && <UploadProgress share={progress} />}
        <p className="text-sm text-muted">
          {checked ? 'We listen to it before the customer does.' : 'The customer gets it at once.'}
        </p>
        <Button type="submit" busy={progress !== null}>
          {checked ? 'Send for Check' : 'Deliver'}
        </Button>
      </form>
    </Part>
  )
}
