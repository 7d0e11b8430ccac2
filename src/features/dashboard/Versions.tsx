import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import type { DeliveredFile } from '../../../cms/domain/desks/customer-order.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { explainDownload } from '../../client/explain-download.ts'
import { Player } from '../../ui/player/Player.tsx'

/** Every delivered version, newest first, then the instrumental. */
export function Versions({
  files,
  timeZone,
}: {
  timeZone: string
  files: DeliveredFile[]
}): ReactElement {
  const songs = files.filter(({ kind }) => kind === 'song')
  const named = [
    ...songs.map((file, at) => ({ ...file, name: `Version ${at + 1}` })).toReversed(),
    ...files
      .filter(({ kind }) => kind !== 'song')
      .map((file) => ({ ...file, name: 'Instrumental' })),
  ]
  return (
    <ul className="grid grid-cols-1 gap-5">
      {named.map(({ id, name, track, download, originalFormat, deliveredAt }) => (
        <li key={id} className="grid grid-cols-1 gap-2">
          <div className="flex items-center gap-x-4">
            <p className="grow font-semibold">
              {name}{' '}
              <span className="block text-sm font-normal text-muted">
                {formatDate(deliveredAt, timeZone)}
              </span>
            </p>
            {['mp3', ...(originalFormat ? [originalFormat] : [])].map((format) => (
              <a
                key={format}
                href={format === 'mp3' ? download : `${download}?format=original`}
                download
                onClick={({ currentTarget }) => explainDownload(currentTarget.href)}
                aria-label={`Download ${name} as ${format.toUpperCase()}`}
                className="link inline-flex min-h-11 items-center gap-1.5 text-sm"
              >
                <Download size={16} /> {format.toUpperCase()}
              </a>
            ))}
          </div>
          <Player title={name} track={track} />
        </li>
      ))}
    </ul>
  )
}
