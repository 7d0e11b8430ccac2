import { type ReactElement, useRef, useState } from 'react'
import * as z from 'zod/mini'
import { errorMessage, http, HttpError } from '../../../cms/browser/http.ts'
import {
  OWN_SAMPLE_LIMITS,
  OWN_SAMPLE_TOO_LARGE,
} from '../../../cms/domain/artists/profile-request.ts'
import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'
import { MEGABYTE, uploadForm } from '../../../cms/domain/files/uploads.ts'
import {
  SAMPLE_FILE_MESSAGES,
  SAMPLE_LIMITS,
  sampleFormSchema,
} from '../../../cms/domain/site/sample.ts'
import { labelledText } from '../../../cms/domain/values/text.ts'
import { toast } from '../../client/toast.ts'
import { Form } from '../../ui/Form.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

const { title, genre, mood, occasion } = sampleFormSchema.shape
const typed = z.object({
  title,
  genre,
  mood,
  occasion,
  story: labelledText('Story', SAMPLE_LIMITS.story),
})

function problemWith(file: File): string | undefined {
  return file.size < OWN_SAMPLE_LIMITS.megabytes * MEGABYTE ? undefined : OWN_SAMPLE_TOO_LARGE
}

export function SampleUpload({
  profile,
  onAdded,
}: {
  profile: StudioProfile
  onAdded: () => void
}): ReactElement {
  const chooser = useRef<HTMLInputElement>(null)
  const [progress, setProgress] = useState<number | null>(null)
  const [fileProblem, setFileProblem] = useState<string>()

  function refuseFile(message: string): void {
    setFileProblem(message)
    chooser.current?.focus()
  }

  async function send(values: z.infer<typeof typed>): Promise<void | 'clear'> {
    const file = chooser.current?.files?.[0]
    if (!file) return refuseFile(SAMPLE_FILE_MESSAGES.missing)
    const problem = problemWith(file)
    if (problem) return refuseFile(problem)
    setProgress(0)
    try {
      await http.upload('/api/studio/samples', uploadForm(file, values), {
        onProgress: setProgress,
      })
    } catch (error) {
      if (!(error instanceof HttpError) || error.problems[0]?.field !== 'file') throw error
      return refuseFile(errorMessage(error))
    } finally {
      setProgress(null)
    }
    toast('Sample added')
    onAdded()
    return 'clear'
  }

  const start = { title: '', genre: profile.genres[0] ?? '', mood: '', occasion: '', story: '' }
  const form = useApiForm(typed, start, send, { keepAs: 'sample' })
  return (
    <Form form={form} action="Upload Sample" variant="secondary" compact>
      <TextField
        ref={chooser}
        type="file"
        accept="audio/*,.m4a,.flac,.aiff"
        label="Audio file"
        hint={`MP3, WAV, M4A or any other ordinary audio file, under ${OWN_SAMPLE_LIMITS.megabytes}MB. Up to ${OWN_SAMPLE_LIMITS.waiting} new samples can wait at a time.`}
        error={fileProblem}
        onChange={({ target }) => setFileProblem(target.files?.[0] && problemWith(target.files[0]))}
      />
      <TextField label="Title" dir="auto" {...form.field('title')} />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(9rem,1fr))] items-start gap-4">
        <SelectField
          label="Genre"
          placeholder="Choose…"
          options={profile.genreNames}
          {...form.field('genre')}
        />
        <SelectField
          label="Mood"
          placeholder="Choose…"
          options={profile.moodNames}
          {...form.field('mood')}
        />
        <SelectField
          label="Occasion"
          placeholder="Choose…"
          options={profile.occasionNames}
          {...form.field('occasion')}
        />
      </div>
      <TextArea
        label="Story"
        dir="auto"
        rows={3}
        limit={SAMPLE_LIMITS.story}
        hint="Optional. Use a customer’s song or story only with their permission."
        {...form.field('story')}
      />
      {progress !== null && <UploadProgress share={progress} />}
    </Form>
  )
}
