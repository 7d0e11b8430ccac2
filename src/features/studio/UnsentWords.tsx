import { type ReactElement, useReducer } from 'react'
import { useKeptFields } from '../../../cms/browser/use-kept-fields.ts'
import { Button } from '../../ui/Button.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { Part } from './Part.tsx'

/** The name under which an order's title and lyrics are kept until they are uploaded. */
export function takeName(orderId: string): string {
  return `take ${orderId}`
}

/** The same for lyrics that are to be sent for approval. */
export function lyricsName(orderId: string): string {
  return `lyrics ${orderId}`
}

interface Props {
  keptAs: string
  what: 'a song' | 'lyrics'
}

/** For an order that has stopped taking what this artist was writing. */
export function UnsentWords({ keptAs, what }: Props): ReactElement | null {
  const { read, forget } = useKeptFields(keptAs)
  const [, redraw] = useReducer((round: number) => round + 1, 0)
  const { title, lyrics } = read()
  if (!title && !lyrics) return null
  return (
    <Part title="Your words, which were not sent">
      <div className="grid max-w-2xl grid-cols-1 gap-4">
        <p className="text-muted">
          {`This order no longer takes ${what} from you. Copy what you would like to keep.`}
        </p>
        {title && <TextField label="Title" dir="auto" readOnly value={title} />}
        {lyrics && <TextArea label="Lyrics" dir="auto" rows={8} readOnly value={lyrics} />}
        <Button
          variant="secondary"
          size="sm"
          className="justify-self-start"
          onClick={() => {
            forget()
            redraw()
          }}
        >
          Discard These Words
        </Button>
      </div>
    </Part>
  )
}
