import { PenLine } from 'lucide-react'
import type { ReactElement } from 'react'

interface Props {
  text: string
  /** Stands above the words. */
  caption?: string
  /** The numbers of the marked lines. */
  marked?: number[]
  /** Makes each line a tick box. */
  onMark?: (number: number, wanted: boolean) => void
}

type Verse = { number: number; words: string }[]

function versesOf(text: string): Verse[] {
  const verses: Verse[] = [[]]
  for (const [index, words] of text.split('\n').entries()) {
    if (words.trim()) verses.at(-1)?.push({ number: index + 1, words })
    else verses.push([])
  }
  return verses.filter((verse) => verse.length > 0)
}

const MARK =
  'bg-warning-soft box-decoration-clone text-ink underline decoration-accent decoration-wavy decoration-1 underline-offset-4'

/** Lyrics as on a record's inner sleeve. */
export function LyricsPage({ text, caption, marked = [], onMark }: Props): ReactElement {
  const line = ({ number, words }: Verse[number]): ReactElement => {
    const isMarked = marked.includes(number)
    const written = isMarked ? <mark className={MARK}>{words}</mark> : words
    if (!onMark) {
      return (
        <span key={number} dir="auto" className="block ps-4 -indent-4">
          {written}
        </span>
      )
    }
    return (
      <label
        key={number}
        dir="auto"
        className="-mx-2 flex min-h-11 cursor-pointer items-center gap-3 rounded-control px-2 py-1.5 leading-snug hover:bg-sand"
      >
        <input
          type="checkbox"
          className="shrink-0"
          checked={isMarked}
          onChange={({ target }) => onMark(number, target.checked)}
        />
        <span className="min-w-0">{written}</span>
      </label>
    )
  }
  return (
    <div className="tinted @container rounded-2xl p-2.5 sm:p-4">
      <div className="mx-auto max-w-xl rounded-sm bg-card px-4 py-7 shadow-lift @lg:my-2 @lg:px-12 @lg:py-10">
        {caption && (
          <p className="mb-6 flex items-center gap-3 border-b pb-4 font-display text-lg text-brass-deep italic">
            <PenLine size={18} strokeWidth={1.5} className="shrink-0" />
            <bdi className="min-w-0 wrap-anywhere">{caption}</bdi>
          </p>
        )}
        <div className="grid grid-cols-1 gap-6 font-display text-[1.0625rem] leading-relaxed wrap-anywhere @lg:text-xl @lg:leading-relaxed">
          {versesOf(text).map((verse) => (
            <p key={verse[0]?.number}>{verse.map(line)}</p>
          ))}
        </div>
      </div>
    </div>
  )
}
