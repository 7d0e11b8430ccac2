import { type ReactElement, useRef, useState } from 'react'
import { useController } from 'react-hook-form'
import { http, HttpError } from '../../../cms/browser/http.ts'
import {
  APPLICATION_LIMITS,
  applicationFormSchema,
  KEPT_DAYS,
} from '../../../cms/domain/artists/application.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import { AddressField } from '../../ui/AddressField.tsx'
import { Form } from '../../ui/Form.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'
import { GenreChoices, LanguageChoices } from './Choices.tsx'
import { RecordingsField } from './RecordingsField.tsx'
import { useRecordings } from './use-recordings.ts'

const EMPTY = {
  name: '',
  email: '',
  bio: '',
  genres: [],
  languages: ['en'],
  message: '',
  website: '',
}
const REFUSED = 'A recording could not be added. Add another, or send your application without it.'

function Thanks({ name, email }: { name: string; email: string }): ReactElement {
  return (
    <div
      role="status"
      tabIndex={-1}
      ref={(element) => element?.focus()}
      className="grid justify-items-center gap-3 py-6 text-center outline-none"
    >
      <Sleeve title={name} withRecord className="mb-3 w-48" />
      <h2 className="title-md">We have your application</h2>
      <p className="max-w-sm text-muted">
        Thank you. A confirmation is on its way to <bdi className="wrap-anywhere">{email}</bdi>, and
        our answer will follow there.
      </p>
    </div>
  )
}

export function JoinForm({ genreNames }: { genreNames: Names }): ReactElement {
  const [sent, setSent] = useState<{ name: string; email: string }>()
  const recordings = useRecordings()
  // A second press after a lost response then corrects the first, and makes no second application.
  const key = useRef<string>(undefined)
  const form = useApiForm(
    applicationFormSchema,
    EMPTY,
    async (values) => {
      const ids = await recordings.finish()
      if (!ids) throw new HttpError(400, { errors: [{ message: REFUSED }] })
      key.current ??= [...crypto.getRandomValues(new Uint32Array(4))].join('-')
      const genres = values.genres?.filter((genre) => Object.hasOwn(genreNames, genre))
      const body = { ...values, genres, recordings: ids, key: key.current }
      await http.post('/api/artist-applications', body).catch((error: unknown) => {
        const [problem] = error instanceof HttpError ? error.problems : []
        if (problem?.code === 'recordings_gone') recordings.markGone(problem.current as string[])
        throw error
      })
      recordings.clear()
      setSent(values)
      return 'clear'
    },
    { keepAs: 'application' },
  )
  const genres = useController({ control: form.control, name: 'genres' })
  const languages = useController({ control: form.control, name: 'languages' })

  if (sent) return <Thanks {...sent} />
  return (
    <Form form={form} action="Send Application">
      <h2 className="title-md">Tell us about your music</h2>
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField
          label="Your name"
          hint="As you would like it on your profile."
          dir="auto"
          autoComplete="name"
          {...form.field('name')}
        />
        <AddressField label="Email" autoComplete="email" {...form.field('email')} />
      </div>
      <TextArea
        label="About you and your music"
        hint="This starts your profile, and you can change it later."
        dir="auto"
        limit={APPLICATION_LIMITS.bio}
        {...form.field('bio')}
      />
      <GenreChoices
        names={genreNames}
        chosen={genres.field.value ?? []}
        error={genres.fieldState.error?.message}
        onChange={genres.field.onChange}
      />
      <LanguageChoices
        chosen={languages.field.value ?? []}
        error={languages.fieldState.error?.message}
        onChange={languages.field.onChange}
      />
      <RecordingsField {...recordings} />
      <TextArea
        label="Links, or anything else (optional)"
        dir="auto"
        rows={3}
        limit={APPLICATION_LIMITS.message}
        {...form.field('message')}
      />
      <input hidden tabIndex={-1} autoComplete="off" {...form.control.register('website')} />
      <p className="text-sm text-muted">
        Only our staff hear your recordings. If we cannot offer you a place, we delete them{' '}
        {KEPT_DAYS.recordings} days after telling you. See our{' '}
        <a className="link" href="/privacy">
          privacy policy
        </a>
        .
      </p>
    </Form>
  )
}
