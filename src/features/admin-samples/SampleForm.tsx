import { zodResolver } from '@hookform/resolvers/zod'
import { type ReactElement, useState } from 'react'
import { useForm } from 'react-hook-form'
import * as z from 'zod/mini'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import { uploadForm } from '../../../cms/domain/files/uploads.ts'
import {
  SAMPLE_LIMITS,
  sampleFileProblem,
  sampleFormSchema,
} from '../../../cms/domain/site/sample.ts'
import { toast } from '../../client/toast.ts'
import { useArtistChoices } from '../../client/use-artist-choices.ts'
import { Button } from '../../ui/Button.tsx'
import { Field } from '../../ui/Field.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import { useEdits } from '../../ui/use-edits.ts'

const FAILED = 'Failed to upload sample'

const NO_WORDS = { title: '', story: '' }

const formSchema = z.extend(sampleFormSchema, {
  files: z.custom<FileList | undefined>().check(({ value, issues }) => {
    const message = sampleFileProblem(value?.[0])
    if (message) issues.push({ code: 'custom', message, input: value })
  }),
})

export type SampleChoices = Record<'occasions' | 'genres' | 'moods', Names>

export function SampleForm({ occasions, genres, moods }: SampleChoices): ReactElement {
  const { artists = [], failed, reload } = useArtistChoices()
  const [sent, setSent] = useState(0)
  const [added, setAdded] = useState<string>()
  const form = useForm({ resolver: zodResolver(formSchema) })
  const { register, handleSubmit, reset, setError, formState } = form
  useEdits(form, NO_WORDS, { keepAs: 'sample' })
  const { errors, isSubmitting } = formState
  // The first field to be registered is the first to get the focus when several are wrong.
  const fileField = register('files')

  const submit = handleSubmit(async ({ files, artist, story, ...fields }) => {
    const file = files?.[0]
    if (!file) return
    setAdded(undefined)
    setSent(0)
    try {
      const sample = { ...fields, artist: artist || null, story: story || null }
      await http.upload('/api/samples', uploadForm(file, sample), { onProgress: setSent })
      reset()
      setAdded(fields.title)
    } catch (error) {
      const message = errorMessage(error)
      const aboutFile = error instanceof HttpError && error.problems[0]?.field === 'file'
      setError(aboutFile ? 'files' : 'root', { message }, { shouldFocus: true })
      toast(FAILED, { tone: 'error' })
    }
  })

  return (
    <form method="post" noValidate onSubmit={submit} className="card grid gap-5 sm:grid-cols-3">
      <Field
        label="Audio file"
        hint={`MP3, WAV, M4A or another audio format, under ${SAMPLE_LIMITS.megabytes}MB.`}
        error={errors.files?.message}
        className="sm:col-span-3"
      >
        {(control) => <input type="file" accept="audio/*" {...control} {...fileField} />}
      </Field>
      <TextField
        label="Title"
        error={errors.title?.message}
        className="sm:col-span-3"
        {...register('title')}
      />
      <SelectField
        label="Genre"
        placeholder="Choose a genre"
        options={genres}
        error={errors.genre?.message}
        {...register('genre')}
      />
      <SelectField
        label="Mood"
        placeholder="Choose a mood"
        options={moods}
        error={errors.mood?.message}
        {...register('mood')}
      />
      <SelectField
        label="Occasion"
        placeholder="Choose an occasion"
        options={occasions}
        error={errors.occasion?.message}
        {...register('occasion')}
      />
      <SelectField
        label="Artist (optional)"
        placeholder="No artist"
        options={Object.fromEntries(artists.map(({ id, name }) => [id, name]))}
        hint={
          failed ? (
            <>
              The artists could not be loaded.{' '}
              <button type="button" className="link" onClick={reload}>
                Try again
              </button>
            </>
          ) : (
            'The sample also plays on this artist’s profile.'
          )
        }
        error={errors.artist?.message}
        className="sm:col-span-3"
        {...register('artist')}
      />
      <TextArea
        label="Story (optional)"
        hint="Who the song was for, and why. Visitors will read this."
        limit={SAMPLE_LIMITS.story}
        error={errors.story?.message}
        className="sm:col-span-3"
        {...register('story')}
      />
      <div className="grid gap-4 sm:col-span-3">
        {isSubmitting && <UploadProgress share={sent} />}
        {errors.root && (
          <p role="alert" className="notice notice-danger">
            {errors.root.message}
          </p>
        )}
        {added && (
          <p role="status" className="notice notice-success wrap-anywhere">
            “{added}” was added, and will be in the{' '}
            <a className="link" href="/samples">
              sample library
            </a>{' '}
            in a few seconds.
          </p>
        )}
        <Button type="submit" busy={isSubmitting} className="sm:justify-self-start">
          {isSubmitting ? 'Uploading...' : 'Add Sample'}
        </Button>
      </div>
    </form>
  )
}
