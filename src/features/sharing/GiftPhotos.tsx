import { ImagePlus } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { GIFT_LIMITS } from '../../../cms/domain/giving/gift.ts'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import { PhotoTools } from './PhotoTools.tsx'
import { usePhotoUploads } from './use-photo-uploads.ts'
import type { SharingProps } from './use-sharing.ts'

const EMPTY = `Up to ${GIFT_LIMITS.photos}, each under ${PHOTO_LIMITS.megabytes}MB. Only people with the link see them, and their location data is removed.`

export function GiftPhotos(props: SharingProps): ReactElement {
  const { photos } = props.sharing
  const { progress, problems, add } = usePhotoUploads(props)
  const [chosenId, choose] = useState<string | null>(null)
  const chosen = photos.find(({ id }) => id === chosenId)
  const hasPhotos = photos.length > 0

  return (
    <fieldset className="grid min-w-0 gap-3">
      <legend className="field-label mb-2">Photos</legend>
      <ol className="grid grid-cols-3 gap-2 sm:grid-cols-6">
        {photos.map(({ id, url, srcset }, index) => (
          <li key={id}>
            <button
              type="button"
              aria-label={`Photo ${index + 1}`}
              aria-pressed={id === chosenId}
              className="relative block aspect-square w-full cursor-pointer overflow-hidden rounded-control bg-line ring-accent ring-offset-2 ring-offset-card aria-pressed:ring-3"
              onClick={() => choose(id === chosenId ? null : id)}
            >
              <img
                src={url}
                srcSet={srcset}
                sizes="140px"
                alt=""
                loading="lazy"
                className="absolute inset-0 size-full object-cover"
              />
              <span className="absolute top-1 left-1 grid size-6 place-items-center rounded-full bg-card text-xs font-semibold">
                {index + 1}
              </span>
            </button>
          </li>
        ))}
        {photos.length < GIFT_LIMITS.photos && (
          <li className={hasPhotos ? '' : 'col-span-full'}>
            <label
              className={`relative grid cursor-pointer place-content-center justify-items-center gap-1 rounded-control border border-dashed border-edge text-center text-sm font-semibold text-accent outline-accent has-focus-visible:outline-2 ${hasPhotos ? 'aspect-square' : 'py-6'} ${progress ? 'opacity-50' : ''}`}
            >
              <ImagePlus aria-hidden="true" />
              Add Photos
              <input
                type="file"
                multiple
                accept="image/*,.heic"
                className="sr-only"
                disabled={progress !== null}
                onChange={({ target }) => {
                  const files = [...(target.files ?? [])]
                  target.value = ''
                  void add(files)
                }}
              />
            </label>
          </li>
        )}
      </ol>
      {progress && (
        <div>
          {progress.of > 1 && (
            <p role="status" className="text-sm font-semibold">
              {`Adding ${progress.number} of ${progress.of}`}
            </p>
          )}
          <UploadProgress share={progress.share} />
        </div>
      )}
      {problems.map((problem, index) => (
        <p key={index} role="alert" className="field-error wrap-anywhere">
          {problem}
        </p>
      ))}
      {chosen && <PhotoTools {...props} photo={chosen.id} onChoose={choose} />}
      {!chosen && (
        <p className="field-hint">
          {hasPhotos
            ? `${photos.length} of ${GIFT_LIMITS.photos}, shown in this order. Select one to move or remove it.`
            : EMPTY}
        </p>
      )}
    </fieldset>
  )
}
