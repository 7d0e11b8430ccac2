import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../ui/Button.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import type { ChosenPhoto } from './photo-batch.ts'
import { Thumbnail } from './Thumbnail.tsx'

interface Props {
  photo: ChosenPhoto
  /** Names by id. */
  artists: Record<string, string>
  locked: boolean
  onChoose: (artistId: string) => void
  onRemove: () => void
}

export function PhotoRow({ photo, artists, locked, onChoose, onRemove }: Props): ReactElement {
  const { file, artistId, sent, problem, done } = photo
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-3 border-t py-4 sm:gap-x-5">
      <Thumbnail file={file} />
      {done ? (
        <div className="col-span-2 grid gap-1.5 wrap-anywhere">
          <p className="field-label">{file.name}</p>
          <p role="status" className="notice notice-success">
            Uploaded for {artists[artistId]}
          </p>
        </div>
      ) : (
        <>
          <div className="grid gap-2 wrap-anywhere">
            <SelectField
              label={
                <>
                  <span className="sr-only">Artist in </span>
                  {file.name}
                </>
              }
              placeholder="Choose an artist"
              options={artists}
              value={artistId}
              disabled={locked}
              error={problem}
              onChange={({ target }) => onChoose(target.value)}
            />
            {sent !== undefined && <UploadProgress share={sent} />}
          </div>
          <Button
            variant="ghost"
            size="icon"
            className="mt-7"
            aria-label={`Remove ${file.name}`}
            disabled={locked}
            onClick={onRemove}
          >
            <X aria-hidden />
          </Button>
        </>
      )}
    </li>
  )
}
