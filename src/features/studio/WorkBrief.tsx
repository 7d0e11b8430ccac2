import type { ReactElement } from 'react'
import type { Query } from '../../../cms/browser/use-query.ts'
import { languageName } from '../../../cms/domain/artists/languages.ts'
import type { BriefExtras } from '../../../cms/domain/brief/brief-extras.ts'
import { occasionLabel } from '../../../cms/domain/catalogue/occasions.ts'
import type { StudioFile, StudioOrderDetails } from '../../../cms/domain/desks/studio.ts'
import { SONG_KIND_LABELS, SONG_STATE_LABELS } from '../../../cms/domain/making/song-states.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { customersDay } from '../../../cms/domain/orders/arrival.ts'
import { formatNeededBy } from '../../../cms/domain/orders/needed-by.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { formatRange } from '../../../cms/domain/values/range.ts'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { ArtistBrief } from '../brief/ArtistBrief.tsx'
import { StoryText } from '../orders/StoryText.tsx'
import { Part } from './Part.tsx'
import { CLOCK_STOPPED, WorkBadges } from './WorkCard.tsx'

interface Props {
  order: StudioOrderDetails
}

export function WorkHeader({ order }: Props): ReactElement {
  const title = workingTitle(order)
  const due =
    order.stage === 'lyrics_sent' ? CLOCK_STOPPED : order.dueAt && formatMoment(order.dueAt)
  const facts = {
    Due: order.stage !== 'delivered' && due,
    'Promised for':
      order.stage !== 'delivered' && customersDay({ ...order, dueAt: order.promisedAt }),
    'Needed by': order.neededBy && formatNeededBy(order.neededBy),
    'Sung in': order.language && languageName(order.language),
    Length: `${formatRange(order.songMinutes)} minutes`,
    'Your fee': formatMoney(order.fee, order.currency),
    'Also ordered': order.extras.join(', '),
  }
  return (
    <header className="tinted grid items-center gap-6 rounded-2xl p-5 sm:grid-cols-[14rem_minmax(0,1fr)] sm:gap-9 sm:p-8">
      <Sleeve title={title} theme={order.theme} withRecord className="max-sm:w-40" />
      <div className="grid min-w-0 grid-cols-1 gap-2">
        <WorkBadges order={order} />
        <h1 className="title-md">
          <bdi>{title}</bdi>
        </h1>
        <p className="text-muted">
          <bdi>{occasionLabel(order)}</bdi>
          {` · ${order.genreName} · ${order.number}`}
        </p>
        <dl className="mt-2 flex flex-wrap gap-x-8 gap-y-3">
          {Object.entries(facts).map(
            ([name, fact]) =>
              fact && (
                <div key={name}>
                  <dt className="text-sm text-muted">{name}</dt>
                  <dd className="font-semibold">{fact}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
    </header>
  )
}

/** A note stands while its kind of file is wanted, and until a newer take answers it. */
function standingNotes({ files, upload }: StudioOrderDetails): StudioFile[] {
  return upload.kinds.flatMap((kind) => {
    const newest = files.find((file) => file.kind === kind)
    return newest?.note ? [newest] : []
  })
}

export function WorkBrief({ order, extras }: Props & { extras: Query<BriefExtras> }): ReactElement {
  return (
    <>
      {standingNotes(order).map(({ id, kind, state, note }) => (
        <Part
          key={id}
          title={`${SONG_KIND_LABELS[kind]} ${SONG_STATE_LABELS[state].toLowerCase()} by the shop`}
        >
          <p dir="auto" className="notice notice-warning whitespace-pre-line">
            {note}
          </p>
        </Part>
      ))}
      {order.revision && (
        <Part title="Revision requested">
          <p dir="auto" className="notice notice-warning whitespace-pre-line">
            {order.revision}
          </p>
        </Part>
      )}
      <Part title="The brief">
        {/* The header names the language. */}
        <StoryText {...order} language={null} />
        <ArtistBrief extras={extras} />
      </Part>
    </>
  )
}
