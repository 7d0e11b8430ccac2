import { useRef, useState, type ReactElement } from 'react'
import { PHOTO_LIMITS } from '../../../cms/domain/files/photo.ts'
import { useArtistChoices } from '../../client/use-artist-choices.ts'
import { Button } from '../../ui/Button.tsx'
import { Field } from '../../ui/Field.tsx'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { matchArtist } from './match-artist.ts'
import { BATCH_SIZE, sendPhoto, type ChosenPhoto } from './photo-batch.ts'
import { PhotoRow } from './PhotoRow.tsx'

export function PhotoUpload(): ReactElement {
  const { artists, failed, reload } = useArtistChoices()
  const [photos, setPhotos] = useState<ChosenPhoto[]>([])
  const [leftOut, setLeftOut] = useState<string[]>([])
  const [busy, setBusy] = useState(false)
  const lastKey = useRef(0)

  if (failed) return <LoadFailed message="The artists could not be loaded." onRetry={reload} />
  if (!artists) return <p role="status">Loading artists...</p>
  if (artists.length === 0) {
    return (
      <div className="empty">
        <p>There are no artists yet. Add one first, then come back with their photo.</p>
        <a className="btn btn-secondary" href="/cms/collections/artists/create">
          Add an artist
        </a>
      </div>
    )
  }

  const waiting = photos.filter(({ done }) => !done)
  const names = Object.fromEntries(artists.map(({ id, name }) => [id, name]))
  const change = (key: number, fields: Partial<ChosenPhoto>): void =>
    setPhotos((all) => all.map((photo) => (photo.key === key ? { ...photo, ...fields } : photo)))

  const add = (input: HTMLInputElement): void => {
    const files = Array.from(input.files ?? [])
    const added = files.splice(0, BATCH_SIZE - waiting.length).map((file) => ({
      key: ++lastKey.current,
      file,
      artistId: matchArtist(file.name, artists)?.id ?? '',
    }))
    setPhotos([...waiting, ...added])
    setLeftOut(files.map(({ name }) => name))
    // Otherwise choosing the same file again would not count as a change.
    input.value = ''
  }

  const upload = async (): Promise<void> => {
    setBusy(true)
    for (const photo of waiting)
      await sendPhoto(photo, waiting, (fields) => change(photo.key, fields))
    setBusy(false)
  }

  return (
    <div className="card grid gap-5">
      <Field
        label="Photos"
        hint={`Up to ${BATCH_SIZE} at once, each under ${PHOTO_LIMITS.megabytes}MB. A file named after an artist is matched to them.`}
        error={
          leftOut.length > 0
            ? `Only ${BATCH_SIZE} photos fit in one upload. Please add these afterwards: ${leftOut.join(', ')}`
            : undefined
        }
        className="wrap-anywhere"
      >
        {(control) => (
          <input
            type="file"
            accept="image/*,.heic"
            multiple
            disabled={busy}
            onChange={({ target }) => add(target)}
            {...control}
          />
        )}
      </Field>
      {photos.length > 0 && (
        <ul aria-label="Chosen photos" className="border-b">
          {photos.map((photo) => (
            <PhotoRow
              key={photo.key}
              photo={photo}
              artists={names}
              locked={busy}
              onChoose={(artistId) => change(photo.key, { artistId, problem: undefined })}
              onRemove={() => setPhotos(photos.filter(({ key }) => key !== photo.key))}
            />
          ))}
        </ul>
      )}
      <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
        <Button busy={busy} disabled={waiting.length === 0} onClick={() => void upload()}>
          {busy ? 'Uploading...' : 'Upload Photos'}
        </Button>
        <p role="status" className="text-muted">
          {waiting.length < photos.length &&
            `${photos.length - waiting.length} of ${photos.length} uploaded`}
        </p>
      </div>
    </div>
  )
}
